/** A match's life: asked for, queued, placed, controlled, reported on, finished and at last forgotten. */
package dev.tickhost.api.matches;
