package dev.tickhost.sandbox;

import dev.tickhost.engine.clock.Clocks;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;

/** The machine's clocks. Thread CPU time comes straight from libc, which starts and reads faster than JMX. */
public final class LinuxClocks implements Clocks {
    public static final Clocks INSTANCE = new LinuxClocks();

    private LinuxClocks() {}

    @Override
    public long nanos() {
        return System.nanoTime();
    }

    @Override
    public ThreadClock ofCurrentThread() {
        return new CpuClock();
    }

    private static final class CpuClock implements ThreadClock {
        private static final MemorySegment GET_TIME = Native.libc("clock_gettime");

        private final Thread owner = Thread.currentThread();
        /** A timespec for the owner, and one for all other threads. */
        private final MemorySegment times = Arena.ofAuto().allocate(4 * Long.BYTES, Long.BYTES);

        private final int clockId;

        CpuClock() {
            Native.call(
                    Native.libc("pthread_getcpuclockid"), Native.call(Native.libc("pthread_self"), 0), times.address());
            clockId = Memory.getInt(times.address());
        }

        @Override
        public long nanos() {
            if (Thread.currentThread().equals(owner)) {
                return read(0);
            }
            synchronized (this) {
                return read(2 * Long.BYTES);
            }
        }

        /** Linux builds the id of a thread's clock from the thread's. */
        @Override
        public int nativeThreadId() {
            return ~(clockId >> 3);
        }

        /** A thread that has ended keeps its last reading. */
        private long read(int offset) {
            long time = times.address() + offset;
            try {
                Native.call(GET_TIME, clockId, time);
                return Memory.getLong(time) * 1_000_000_000 + Memory.getLong(time + Long.BYTES);
            } finally {
                Reference.reachabilityFence(times);
            }
        }
    }
}
