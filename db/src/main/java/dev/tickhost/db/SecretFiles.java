package dev.tickhost.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Files that only their owner may read. */
public final class SecretFiles {
    private SecretFiles() {}

    /** Replaces the file in one step; the secret is at no moment readable by others, nor half written. */
    public static void write(Path file, String secret) throws IOException {
        Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        Path draft = Files.createTempFile(folder, ".secret", null);
        Files.writeString(draft, secret + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static String read(Path file) throws IOException {
        return Files.readString(file).strip();
    }
}
