package dev.tickhost.cli.launcher;

import dev.tickhost.cli.CommandException;
import picocli.CommandLine.Command;

/** The launcher records the caches itself, since it is what hands them to the JVM. */
@Command(
        name = "prepare",
        description = "Record the caches that shorten every start, for this machine's JDK.",
        footer = {"", "Example:", "  tickhost prepare"})
final class PrepareCommand implements Runnable {
    @Override
    public void run() {
        throw new CommandException("`prepare` is a command of the `tickhost` script.");
    }
}
