/** The Java side of the {@code tickhost} script: its own commands' help, its rehearsals, and shell completion. */
package dev.tickhost.cli.launcher;
