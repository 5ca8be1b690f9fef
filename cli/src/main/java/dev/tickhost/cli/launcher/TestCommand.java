package dev.tickhost.cli.launcher;

import dev.tickhost.cli.CommandException;
import picocli.CommandLine.Command;

/** In a checkout the launcher runs the tests itself, so only a distribution gets this far. */
@Command(
        name = "test",
        description = "Run every linter and test of Tickhost itself.",
        footer = {"", "Example:", "  tickhost test"})
final class TestCommand implements Runnable {
    @Override
    public void run() {
        throw new CommandException("`test` needs a source checkout. To test an experience, use `tickhost verify`.");
    }
}
