package dev.tickhost.cli.simulate;

import dev.tickhost.cli.CommandException;
import dev.tickhost.engine.recording.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Recordings on disk. Each method throws {@link CommandException} for a file that it cannot use. */
public final class RecordingFile {
    private static final int MAX_BYTES = 512 << 20;

    private RecordingFile() {}

    public static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw new CommandException(file + " is larger than 512 MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new CommandException("cannot read " + file + ": there is no such file, or it is not readable", e);
        }
    }

    public static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new CommandException("cannot write " + file + ": its folder is missing, or is not writable", e);
        }
    }

    /** A file that replays by itself, however the experience changes later. */
    public static byte[] standingAlone(byte[] recording, byte[] packageBytes) {
        try {
            return Recording.withPackage(recording, packageBytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
