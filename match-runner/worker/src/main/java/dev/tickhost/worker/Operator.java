package dev.tickhost.worker;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The runner's own log, on standard error. java.util.logging would fall silent at SIGTERM, just as a drain begins. */
public final class Operator {
    private Operator() {}

    /** The text may quote a host, so it is not allowed to drive the terminal. */
    public static void warn(String text) {
        String printable = text.strip().replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
        System.err.println(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " runner: " + printable);
    }
}
