/** The {@code tickhost} command. Each group of subcommands has a package of its own. */
package dev.tickhost.cli;
