package dev.tickhost.worker;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps a long-lived JVM's heap in proportion to what it holds. JDK 25's serial collector grows the old generation rather
 * than collect it, all the way to the maximum heap.
 */
public final class HeapKeeper {
    /** A full collection stops every match of a host, so it must be rare. */
    private static final Duration INTERVAL = Duration.ofSeconds(30);

    private long settledBytes = Runtime.getRuntime().totalMemory();

    HeapKeeper() {}

    public static void start() {
        var keeper = new HeapKeeper();
        Thread.ofPlatform().name("heap-keeper").daemon().start(() -> {
            while (true) {
                LockSupport.parkNanos(INTERVAL.toNanos());
                keeper.collectIfGrown();
            }
        });
    }

    /** A collection leaves the heap with room in proportion to what is live, so the next is as far off. */
    void collectIfGrown() {
        if (Runtime.getRuntime().totalMemory() > settledBytes) {
            System.gc();
            settledBytes = Runtime.getRuntime().totalMemory();
        }
    }
}
