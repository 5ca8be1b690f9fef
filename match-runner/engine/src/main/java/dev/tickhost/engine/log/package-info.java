/** A match's log, and its errors counted by kind. */
package dev.tickhost.engine.log;
