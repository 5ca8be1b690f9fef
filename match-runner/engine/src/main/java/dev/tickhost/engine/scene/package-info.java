/** What viewers see of a match. */
package dev.tickhost.engine.scene;
