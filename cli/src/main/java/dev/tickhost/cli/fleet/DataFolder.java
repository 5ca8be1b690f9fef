package dev.tickhost.cli.fleet;

import dev.tickhost.cli.CommandException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import picocli.CommandLine.Option;

/** The {@code --data} option: the folder in which {@code up} keeps an installation. */
public final class DataFolder {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = ".tickhost",
            description = "The installation's data folder (default: ${DEFAULT-VALUE}).")
    Path root;

    public Path root() {
        return root.toAbsolutePath().normalize();
    }

    public Path postgres() {
        return root().resolve("postgres");
    }

    public Path adminToken() {
        return root().resolve("admin-token");
    }

    Path runnerToken() {
        return root().resolve("runner-token");
    }

    /** Whether an {@code up} has the folder. Another command's database would stop under whoever borrowed it. */
    public boolean isServed() throws IOException {
        if (!Files.exists(lockFile())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(lockFile())) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        }
    }

    private Path lockFile() {
        return root().resolve("lock");
    }

    /** Makes the folder, and keeps other {@code up}s out until the channel is closed or this process ends. */
    FileChannel lock() {
        try {
            Files.createDirectories(root());
            FileChannel channel = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new CommandException("Another 'tickhost up' is already using " + root()
                        + ": stop it, or choose another folder with --data.");
            }
            return channel;
        } catch (IOException e) {
            throw new CommandException(
                    "Cannot keep data in " + root() + ": it is not a folder that you can write to.", e);
        }
    }
}
