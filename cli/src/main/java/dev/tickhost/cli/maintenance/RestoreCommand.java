package dev.tickhost.cli.maintenance;

import dev.tickhost.cli.CommandException;
import dev.tickhost.db.Backup;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Make an installation from a backup, in a new data folder or an empty database.",
        footer = {"", "Example:", "  tickhost restore monday.zip --data restored && tickhost up --data restored"})
final class RestoreCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    InstalledDatabase database;

    @Parameters(paramLabel = "FILE", description = "What backup wrote.")
    Path file;

    @Override
    public void run() {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CommandException(file + " is not a file that you can read.");
        }
        long rows = database.useOrCreate(address -> {
            try (InputStream in = Files.newInputStream(file)) {
                return Backup.restore(in, address);
            }
        });
        spec.commandLine().getOut().println("Restored " + rows + " rows from " + file + ".");
    }
}
