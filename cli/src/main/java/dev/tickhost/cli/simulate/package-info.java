/** One match on this machine, with no server: the {@code simulate} command, and its parts for other commands. */
package dev.tickhost.cli.simulate;
