/** A match's script under its budgets, and the interface of the engine that runs it. */
package dev.tickhost.engine.script;
