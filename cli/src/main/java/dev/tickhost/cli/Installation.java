package dev.tickhost.cli;

import java.nio.file.Path;
import java.util.Optional;

/** Where the launcher found this copy of Tickhost. */
public final class Installation {
    private Installation() {}

    /** The distribution folder, which holds {@code lib}, {@code bin/esbuild}, {@code examples} and {@code web-console}. */
    public static Path home() {
        return property("tickhost.home")
                .orElseThrow(
                        () -> new CommandException("Start Tickhost through its launcher, which sets tickhost.home"));
    }

    /** The source checkout, unless this is an unpacked distribution. */
    public static Optional<Path> checkout() {
        return property("tickhost.checkout");
    }

    private static Optional<Path> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(Path::of);
    }
}
