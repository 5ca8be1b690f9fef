package dev.tickhost.cli.maintenance;

import dev.tickhost.cli.CommandException;
import dev.tickhost.db.Backup;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Write a whole installation to one file, as it is at one instant. It may be running.",
        footer = {
            "",
            "Examples:",
            "  tickhost backup monday.zip",
            "  TICKHOST_DATABASE_URL=postgresql://... tickhost backup monday.zip"
        })
final class BackupCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    InstalledDatabase database;

    @Parameters(paramLabel = "FILE", description = "The file to make, readable only by you.")
    Path file;

    @Override
    public void run() {
        if (Files.exists(file)) {
            throw new CommandException(file + " already exists. Choose another name.");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new CommandException(folder + " is not a folder that you can write to.");
        }
        long rows = database.use(address -> {
            // Only a whole backup ever has the name.
            Path draft = Files.createTempFile(folder, ".backup", null);
            draft.toFile().deleteOnExit(); // A signal skips the finally block.
            try (FileChannel disk = FileChannel.open(draft, StandardOpenOption.WRITE);
                    OutputStream out = Files.newOutputStream(draft)) {
                long written = Backup.write(address, out);
                disk.force(true);
                Files.move(draft, file);
                return written;
            } finally {
                Files.deleteIfExists(draft);
            }
        });
        spec.commandLine().getOut().println("Backed up " + rows + " rows to " + file + ".");
    }
}
