package dev.tickhost.sandbox;

import dev.tickhost.engine.script.AllocationWatcher;
import dev.tickhost.engine.script.ScriptHost;
import dev.tickhost.engine.script.StackFrame;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Which side of the boundary the runtime's thread is on, and the ways that a runtime ends. Once the gate is closed on a
 * thread in script code, that thread never gets back to Java's side, so another may take the match over.
 */
final class Gate {
    /** About 2,000 frames. */
    static final long STACK_BYTES = 2L << 20;
    /** Frames lie a little outside the range that QuickJS measures. */
    private static final long STACK_SLACK_BYTES = 16 << 10;

    private static final int IN_JAVA = 0;
    private static final int IN_SCRIPT = 1;
    private static final int CLOSED = 2;

    final Heap heap;

    private final ScriptHost host;
    private final Runnable onFreed;
    private final AtomicInteger state = new AtomicInteger();
    private @Nullable AllocationWatcher watcher;

    Gate(ScriptHost host, Heap heap, Runnable onFreed) {
        this.host = host;
        this.heap = heap;
        this.onFreed = onFreed;
    }

    void enterScript() {
        state.setRelease(IN_SCRIPT);
    }

    /** Does not return if the gate was closed meanwhile. */
    void leaveScript() {
        if (!state.compareAndSet(IN_SCRIPT, IN_JAVA)) {
            park(false);
        }
    }

    boolean inJava() {
        return state.get() == IN_JAVA;
    }

    boolean isOpen() {
        return state.get() != CLOSED;
    }

    /** The allocator. It never fails: it does not return at all. */
    long resize(long address, long size) {
        AllocationWatcher watching = isOpen() ? watcher : null;
        if (watching != null) {
            watching.resizing(address, size);
        }
        long resized = heap.resize(address, size);
        if (resized == Heap.REFUSED) {
            boolean stillOurs = shut();
            if (stillOurs) {
                host.outOfMemory(heap.bytes() + (size < 0 ? Long.MAX_VALUE / 2 : size));
            }
            park(stillOurs);
        }
        if (watching != null) {
            watching.resized(resized);
        }
        return resized;
    }

    void watchAllocations(AllocationWatcher watcher) {
        this.watcher = watcher;
    }

    /** For another thread: closes the gate and gives the frames, or null if the runtime's thread is not in script code. */
    synchronized @Nullable List<StackFrame> fence(long runtime) {
        if (!state.compareAndSet(IN_SCRIPT, CLOSED)) {
            return null;
        }
        NavigableMap<Long, Long> ranges = heap.freeze();
        long top = Memory.getLong(runtime + Layout.RUNTIME_STACK_TOP);
        ranges.put(top - STACK_BYTES - STACK_SLACK_BYTES, top + STACK_SLACK_BYTES);
        FrameWalker.Mapped mapped = (address, length) -> {
            Map.Entry<Long, Long> range = ranges.floorEntry(address);
            return range != null && address <= range.getValue() - length;
        };
        return new FrameWalker(runtime, mapped).walk();
    }

    /** For the runtime's own thread, under a script that will not unwind. Never returns. */
    void abandon() {
        park(shut());
    }

    /** For when no script code is running. */
    void close() {
        if (shut()) {
            free();
        }
    }

    private boolean shut() {
        return state.getAndSet(CLOSED) != CLOSED;
    }

    /** Never returns: there are QuickJS frames under this one that nothing can unwind. */
    private void park(boolean handOver) {
        free();
        if (handOver) {
            host.abandoned();
        }
        while (true) {
            LockSupport.park();
        }
    }

    /** Waits for a {@link #fence} that is still reading frames. */
    private synchronized void free() {
        heap.freeAll();
        onFreed.run();
    }
}
