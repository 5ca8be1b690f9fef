package dev.tickhost.cli.launcher;

import dev.tickhost.cli.CommandException;
import picocli.CommandLine.Command;

/** In a checkout the launcher writes the archive itself, so only a distribution gets this far. */
@Command(
        name = "dist",
        description = "Build an archive that runs with only JDK 25, and print its path.",
        footer = {"", "Example:", "  tar -xzf \"$(tickhost dist)\" -C ~"})
final class DistCommand implements Runnable {
    @Override
    public void run() {
        throw new CommandException("`dist` needs a source checkout.");
    }
}
