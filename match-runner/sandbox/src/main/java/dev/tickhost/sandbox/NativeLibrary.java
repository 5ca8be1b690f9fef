package dev.tickhost.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;

/** Finds libquickjs for this machine. */
final class NativeLibrary {
    private NativeLibrary() {}

    static SymbolLookup load() {
        String extracted = System.getProperty("tickhost.quickjs");
        if (extracted != null) {
            return SymbolLookup.libraryLookup(Path.of(extracted), Arena.global());
        }
        try {
            // The name need not be secret, and a secure random one would cost more than the rest of the start.
            Path directory = Files.createDirectory(
                    Path.of(System.getProperty("java.io.tmpdir"), "tickhost-" + Long.toHexString(System.nanoTime())),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            Path file = extractTo(directory);
            SymbolLookup lookup = SymbolLookup.libraryLookup(file, Arena.global());
            Files.delete(file);
            Files.delete(directory);
            return lookup;
        } catch (IOException e) {
            throw new UncheckedIOException("Could not unpack the script engine into the temporary folder", e);
        }
    }

    static Path extractTo(Path directory) throws IOException {
        String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String folder = switch (platform) {
            case "Linux aarch64" -> "linux_aarch64";
            case "Linux amd64" -> "linux_x64";
            default -> throw new IllegalStateException("Tickhost runs on Linux, arm64 or x86_64, not on " + platform);
        };
        Path file = directory.resolve("libquickjs.so");
        try (InputStream in = NativeLibrary.class.getResourceAsStream("/jni/" + folder + "/libquickjs.so")) {
            Files.copy(Objects.requireNonNull(in), file, StandardCopyOption.REPLACE_EXISTING);
        }
        return file;
    }
}
