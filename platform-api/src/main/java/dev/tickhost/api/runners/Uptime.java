package dev.tickhost.api.runners;

import java.time.Duration;

/**
 * Whether this node has been in touch with the database for a whole lease. Until it has, a runner's silence may be the
 * platform's own fault. A pause of this process counts as an outage too. Used by one thread at a time.
 */
final class Uptime {
    private final long leaseNanos;
    private boolean up;
    private long upSinceNanos;
    private long lastContactNanos;

    Uptime(Duration lease) {
        leaseNanos = lease.toNanos();
    }

    /** Notes that the database has just answered, and says whether leases may now expire. */
    boolean contact(long nowNanos) {
        if (!up || nowNanos - lastContactNanos > leaseNanos / 3) {
            up = true;
            upSinceNanos = nowNanos;
        }
        lastContactNanos = nowNanos;
        return nowNanos - upSinceNanos >= leaseNanos;
    }

    /** Notes that the database did not answer, and says whether that is news. */
    boolean outage() {
        boolean wasUp = up;
        up = false;
        return wasUp;
    }
}
