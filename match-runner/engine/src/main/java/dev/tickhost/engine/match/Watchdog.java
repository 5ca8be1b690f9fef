package dev.tickhost.engine.match;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The one thread that looks in on every match of the process, for scripts that never give their thread back. */
final class Watchdog {
    private static final long PERIOD_NANOS = 50_000_000;
    private static final Set<MatchDriver> DRIVERS = ConcurrentHashMap.newKeySet();
    private static final Thread THREAD =
            Thread.ofPlatform().name("watchdog").daemon().unstarted(Watchdog::run);

    static {
        THREAD.start();
    }

    private Watchdog() {}

    static void watch(MatchDriver driver) {
        DRIVERS.add(driver);
        LockSupport.unpark(THREAD);
    }

    private static void run() {
        while (true) {
            DRIVERS.removeIf(driver -> !driver.check());
            LockSupport.parkNanos(DRIVERS.isEmpty() ? Long.MAX_VALUE : PERIOD_NANOS);
        }
    }
}
