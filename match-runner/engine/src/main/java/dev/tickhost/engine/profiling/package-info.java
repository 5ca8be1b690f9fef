/** Where a script's time goes: totals that are always kept, the slowest ticks, and stack samples on demand. */
package dev.tickhost.engine.profiling;
