package dev.tickhost.engine.clock;

/** The machine's clocks. The engine reads time in no other way. */
public interface Clocks {
    /** Monotonic time. */
    long nanos();

    /** The CPU clock of the calling thread. */
    ThreadClock ofCurrentThread();

    /** One thread's CPU time. Any thread may read it. */
    interface ThreadClock {
        long nanos();

        /** The operating system's id for the thread. */
        int nativeThreadId();
    }
}
