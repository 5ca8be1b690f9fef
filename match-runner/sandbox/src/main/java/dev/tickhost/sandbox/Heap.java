package dev.tickhost.sandbox;

import java.lang.foreign.MemorySegment;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * One runtime's native memory. QuickJS's own limit can crash the process, so this allocator never fails: past the cap
 * the runtime is given up instead. Blocks are linked, which frees a runtime in any state without its help.
 */
final class Heap {
    /** From {@link #resize}, when the block would pass the cap or the heap is frozen. */
    static final long REFUSED = -1;

    private static final MemorySegment REALLOC = Native.libc("realloc");
    private static final MemorySegment FREE = Native.libc("free");
    private static final int PREVIOUS = 0;
    private static final int NEXT = 8;
    private static final int SIZE = 16;
    private static final int HEADER = 32;

    private final long capBytes;
    private long first;
    private long bytes;
    private boolean frozen;

    Heap(long capBytes) {
        this.capBytes = capBytes;
    }

    long bytes() {
        return bytes;
    }

    long capBytes() {
        return capBytes;
    }

    /** C's realloc, which also allocates (from address 0) and frees (to size 0). */
    synchronized long resize(long address, long size) {
        long block = address == 0 ? 0 : address - HEADER;
        long oldSize = block == 0 ? 0 : Memory.getLong(block + SIZE);
        if (frozen || size < 0 || (size > 0 && size > capBytes - bytes + oldSize)) {
            return REFUSED;
        }
        if (block != 0) {
            unlink(block);
        }
        if (size == 0) {
            Native.call(FREE, block);
            return 0;
        }
        long resized = Native.call(REALLOC, block, size + HEADER);
        if (resized == 0) {
            if (block != 0) {
                link(block, oldSize);
            }
            return REFUSED;
        }
        link(resized, size + HEADER);
        return resized + HEADER;
    }

    /** Stops all change, and gives each block's end by its start. */
    synchronized NavigableMap<Long, Long> freeze() {
        frozen = true;
        NavigableMap<Long, Long> blocks = new TreeMap<>();
        for (long block = first; block != 0; block = Memory.getLong(block + NEXT)) {
            blocks.put(block, block + Memory.getLong(block + SIZE));
        }
        return blocks;
    }

    synchronized void freeAll() {
        frozen = true;
        while (first != 0) {
            long block = first;
            unlink(block);
            Native.call(FREE, block);
        }
    }

    private void link(long block, long size) {
        Memory.putLong(block + PREVIOUS, 0);
        Memory.putLong(block + NEXT, first);
        Memory.putLong(block + SIZE, size);
        if (first != 0) {
            Memory.putLong(first + PREVIOUS, block);
        }
        first = block;
        bytes += size;
    }

    private void unlink(long block) {
        long previous = Memory.getLong(block + PREVIOUS);
        long next = Memory.getLong(block + NEXT);
        if (previous == 0) {
            first = next;
        } else {
            Memory.putLong(previous + NEXT, next);
        }
        if (next != 0) {
            Memory.putLong(next + PREVIOUS, previous);
        }
        bytes -= Memory.getLong(block + SIZE);
    }
}
