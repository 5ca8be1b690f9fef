package dev.tickhost.worker.outbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A queue that is bounded in bytes, and emptied a portion at a time. Not thread-safe. */
final class Backlog<T> {
    /** A portion ends with the item that takes it past this. */
    static final int PORTION_BYTES = 256 << 10;

    private final ArrayDeque<T> items = new ArrayDeque<>(0);
    private final long maxBytes;
    private final ToIntFunction<T> size;
    private long bytes;

    Backlog(long maxBytes, ToIntFunction<T> size) {
        this.maxBytes = maxBytes;
        this.size = size;
    }

    boolean hasRoomFor(T item) {
        return bytes + size.applyAsInt(item) <= maxBytes;
    }

    /** Adds the item whether or not there is room. */
    void add(T item) {
        items.add(item);
        bytes += size.applyAsInt(item);
    }

    boolean offer(T item) {
        boolean room = hasRoomFor(item);
        if (room) {
            add(item);
        }
        return room;
    }

    List<T> takePortion() {
        List<T> portion = new ArrayList<>();
        long stopAtBytes = bytes - PORTION_BYTES;
        while (!items.isEmpty() && bytes > stopAtBytes) {
            portion.add(items.remove());
            bytes -= size.applyAsInt(portion.getLast());
        }
        return portion;
    }

    boolean isEmpty() {
        return items.isEmpty();
    }
}
