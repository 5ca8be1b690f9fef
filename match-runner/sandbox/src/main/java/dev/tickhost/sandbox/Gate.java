package dev.tickhost.sandbox;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Which side of the boundary the runtime's thread is on. Once the gate is closed on a thread in script code, that
 * thread never gets back to Java's side, so another may take the match over.
 */
final class Gate {
    private static final int IN_JAVA = 0;
    private static final int IN_SCRIPT = 1;
    private static final int CLOSED = 2;

    private final AtomicInteger state = new AtomicInteger();

    void enterScript() {
        state.setRelease(IN_SCRIPT);
    }

    /** False if the gate was closed meanwhile. */
    boolean leaveScript() {
        return state.compareAndSet(IN_SCRIPT, IN_JAVA);
    }

    boolean inJava() {
        return state.get() == IN_JAVA;
    }

    /** For another thread. False if the runtime's thread is not in script code. */
    boolean closeOnScript() {
        return state.compareAndSet(IN_SCRIPT, CLOSED);
    }

    /** For the runtime's own thread. False if it was closed already. */
    boolean close() {
        return state.getAndSet(CLOSED) != CLOSED;
    }
}
