package dev.tickhost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that options name. Each method throws {@link CommandException} for a file that it cannot use. */
public final class UserFiles {
    private UserFiles() {}

    public static byte[] read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes);
            if (in.read() >= 0) {
                throw new CommandException(file + " is larger than " + (maxBytes >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw new CommandException("cannot read " + file + ": there is no such file, or it is not readable", e);
        }
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new CommandException("cannot write " + file + ": its folder is missing, or is not writable", e);
        }
    }
}
