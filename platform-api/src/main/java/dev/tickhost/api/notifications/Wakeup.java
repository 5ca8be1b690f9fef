package dev.tickhost.api.notifications;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets one thread wait for a signal from any other. A signal is remembered, and several count as one. */
public final class Wakeup {
    private final Semaphore signals = new Semaphore(0);

    public void signal() {
        if (signals.availablePermits() == 0) {
            signals.release();
        }
    }

    /** Returns whether a signal came before the time was up. */
    public boolean await(Duration timeout) {
        try {
            boolean signalled = signals.tryAcquire(timeout.toNanos(), TimeUnit.NANOSECONDS);
            if (signalled) {
                signals.drainPermits();
            }
            return signalled;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Waits without regard to signals. */
    public static void pause(Duration time) {
        new Wakeup().await(time);
    }
}
