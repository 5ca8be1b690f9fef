package dev.tickhost.worker.outbox;

import dev.tickhost.protocol.LogLine;
import java.nio.charset.StandardCharsets;
import java.util.function.LongSupplier;

/** Holds a hosted match's log to its rate, and counts the dropped lines in the log itself. Thread-safe. */
public final class LogRateLimit {
    public static final int LINES_PER_SECOND = 1000;
    public static final int BYTES_PER_SECOND = 256 << 10;

    /** Lines that the engine may add past the limit, so that a flood cannot hide why its script was disabled. */
    private static final int ENGINE_RESERVE_LINES = 20;

    private static final long SECOND_NANOS = 1_000_000_000;

    private final Outbox outbox;
    private final LongSupplier nanoClock;
    private long secondStartNanos;
    private int lines;
    private long bytes;
    private int reserveUsed;
    private long dropped;

    public LogRateLimit(Outbox outbox, LongSupplier nanoClock) {
        this.outbox = outbox;
        this.nanoClock = nanoClock;
        this.secondStartNanos = nanoClock.getAsLong() - SECOND_NANOS;
    }

    /** Passes the line to the outbox, or drops it and returns false. */
    public synchronized boolean log(LogLine line) {
        if (secondHasPassed()) {
            countDrops();
            secondStartNanos = nanoClock.getAsLong();
            lines = 0;
            bytes = 0;
            reserveUsed = 0;
        }
        // Once over, the rest of the second is dropped unmeasured.
        if (lines <= LINES_PER_SECOND && bytes <= BYTES_PER_SECOND) {
            lines++;
            bytes += bytesOf(line);
        }
        boolean within = lines <= LINES_PER_SECOND && bytes <= BYTES_PER_SECOND;
        if (within || (line.source().equals("engine") && reserveUsed++ < ENGINE_RESERVE_LINES)) {
            outbox.log(line);
            return true;
        }
        dropped++;
        return false;
    }

    /** Call now and then, so that the count of a flood's last second does not wait for another line. */
    public synchronized void countDropsIfDue() {
        if (secondHasPassed()) {
            countDrops();
        }
    }

    public synchronized void countDrops() {
        if (dropped > 0) {
            outbox.warn(dropped + " log lines were dropped: a match may log 1,000 lines and 256 KiB a second.");
            dropped = 0;
        }
    }

    /** The size of a line's text in UTF-8. */
    public static int bytesOf(LogLine line) {
        int bytes = line.message().getBytes(StandardCharsets.UTF_8).length;
        for (String frame : line.stack()) {
            bytes += frame.length();
        }
        return bytes;
    }

    private boolean secondHasPassed() {
        return nanoClock.getAsLong() - secondStartNanos >= SECOND_NANOS;
    }
}
