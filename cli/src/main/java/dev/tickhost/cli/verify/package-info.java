/**
 * Scenario tests: the {@code verify} command. A test runs in a script runtime of its own, so that it cannot disturb the
 * script or its budgets, and waits there while the match under test ticks on another thread.
 */
package dev.tickhost.cli.verify;
