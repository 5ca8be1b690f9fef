/** One match: a profile's phases, run tick by tick. */
package dev.tickhost.engine.match;
