package dev.tickhost.api.matches;

import java.util.function.LongSupplier;

/** What is left of one account's storage quota, while one report is stored. It is read at most once. */
public final class SpareStorage {
    private final LongSupplier read;
    private long bytes = -1;

    SpareStorage(LongSupplier read) {
        this.read = read;
    }

    /** Takes nothing, and returns false, unless all of it fits. */
    public boolean take(long wantedBytes) {
        if (bytes < 0) {
            bytes = read.getAsLong();
        }
        if (wantedBytes > bytes) {
            return false;
        }
        bytes -= wantedBytes;
        return true;
    }
}
