/** Easel's tick model. Entities and behaviors live in the script's runtime (src/main/ts); physics, players and paint live here. */
package dev.tickhost.easel;
