package dev.tickhost.confinement;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Whether this machine can confine a process. The first question starts a confined JVM to find out. */
public final class Confinement {
    private static final Optional<String> OBSTACLE = tryIt();

    private Confinement() {}

    public static boolean isAvailable() {
        return OBSTACLE.isEmpty();
    }

    public static Optional<String> whyUnavailable() {
        return OBSTACLE;
    }

    private static Optional<String> tryIt() {
        try {
            Architecture.current();
            Process trial = ConfinedCommand.java(List.of(), List.of("-Xint", "-Xmx16m", "-XX:+UseSerialGC", "-version"))
                    .processBuilder()
                    .redirectErrorStream(true)
                    .start();
            String output = new String(trial.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = trial.onExit().join().exitValue();
            return status == 0 ? Optional.empty() : Optional.of(output.strip() + " (exit status " + status + ")");
        } catch (IOException | IllegalStateException failure) {
            return Optional.of(String.valueOf(failure.getMessage()));
        }
    }
}
