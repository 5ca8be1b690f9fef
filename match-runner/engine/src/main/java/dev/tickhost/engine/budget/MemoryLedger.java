package dev.tickhost.engine.budget;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** What a script has made on the Java side (widgets, timers, bodies), which counts toward its memory budget. */
public final class MemoryLedger {
    private long bytes;
    private @Nullable LongConsumer watcher;

    public void charge(long amount) {
        bytes += amount;
        if (watcher != null) {
            watcher.accept(amount);
        }
    }

    /** Tells a listener of each charge from now on. */
    public void watch(LongConsumer watcher) {
        this.watcher = watcher;
    }

    public void refund(long amount) {
        bytes -= amount;
    }

    public long bytes() {
        return bytes;
    }

    /** The cost of keeping a string. */
    public static long sizeOf(String text) {
        return 40 + 2L * text.length();
    }
}
