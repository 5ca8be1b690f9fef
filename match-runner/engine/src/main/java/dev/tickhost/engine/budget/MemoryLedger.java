package dev.tickhost.engine.budget;

/** What a script has made on the Java side (widgets, timers, bodies), which counts toward its memory budget. */
public final class MemoryLedger {
    private long bytes;

    public void charge(long amount) {
        bytes += amount;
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
