package dev.tickhost.cli.simulate;

import dev.tickhost.cli.UserFiles;
import dev.tickhost.engine.recording.Recording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Recordings on disk. */
public final class RecordingFile {
    private static final int MAX_BYTES = 512 << 20;

    private RecordingFile() {}

    public static byte[] read(Path file) {
        return UserFiles.read(file, MAX_BYTES);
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
