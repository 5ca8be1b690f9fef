package dev.tickhost.experience.bundle;

import dev.tickhost.experience.RefusedException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** A private temporary folder for one build: the upload's files in {@link #sources()}, and esbuild's output beside it. */
final class Scratch implements AutoCloseable {
    private final Path folder;

    Scratch() throws IOException {
        folder = Files.createTempDirectory("tickhost-build-").toRealPath();
    }

    Path sources() {
        return folder.resolve("upload");
    }

    Path output(String name) {
        return folder.resolve(name);
    }

    void stage(String name, byte[] content) throws IOException {
        Path file = sources().resolve(name);
        for (Path above = file.getParent(); above != null && !Files.isDirectory(above); above = above.getParent()) {
            if (Files.exists(above)) {
                throw fileAndFolder(name);
            }
        }
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try {
            Files.write(file, content, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw fileAndFolder(name);
        }
    }

    private static RefusedException fileAndFolder(String name) {
        return new RefusedException("file-name", name, "This path is used both for a file and for a folder");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
