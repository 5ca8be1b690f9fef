/** The process that claims matches and reports on them. Start at {@link dev.tickhost.worker.runner.Runner}. */
package dev.tickhost.worker.runner;
