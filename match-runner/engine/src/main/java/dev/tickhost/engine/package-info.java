/** One match and what runs it. Plain Java: no I/O, no wall clock. */
package dev.tickhost.engine;
