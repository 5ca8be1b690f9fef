package dev.tickhost.worker.pool;

import dev.tickhost.confinement.ChildProcesses;
import java.time.Duration;
import java.util.Collection;

/** What a host costs, as the kernel reports it. Only the supervising thread measures; any may read. */
final class HostUsage {
    /** The weight of the latest second. It is small so that a new host's burst of compiling does not fill the runner. */
    private static final double SMOOTHING = 0.1;

    /** Room for the JVM, garbage not yet collected, and a package being unpacked. */
    private static final long HOST_ALLOWANCE_BYTES = 768L << 20;

    /** A script may reach twice its budget before the hard stop, and its world needs room too. */
    private static final int BUDGETS_PER_MATCH = 3;

    private final ProcessHandle process;
    private long lastCpuNanos;
    private long lastMeasuredNanos = System.nanoTime();
    private long allowedBytes = HOST_ALLOWANCE_BYTES;
    private volatile double cores;
    private volatile long residentBytes;

    HostUsage(ProcessHandle process) {
        this.process = process;
    }

    static int reservedMillicores(Collection<Tenant> tenants) {
        return tenants.stream()
                .mapToInt(tenant -> tenant.assignment().reservation().millicores())
                .sum();
    }

    static long reservedMemoryBytes(Collection<Tenant> tenants) {
        return tenants.stream()
                .mapToLong(tenant -> tenant.assignment().reservation().memoryBytes())
                .sum();
    }

    void measure(Collection<Tenant> tenants) {
        long now = System.nanoTime();
        long cpuNanos = process.info().totalCpuDuration().map(Duration::toNanos).orElse(lastCpuNanos);
        double latest = (double) (cpuNanos - lastCpuNanos) / Math.max(1, now - lastMeasuredNanos);
        cores = tenants.isEmpty() ? 0 : cores + SMOOTHING * (latest - cores);
        lastCpuNanos = cpuNanos;
        lastMeasuredNanos = now;

        residentBytes = ChildProcesses.privateResidentBytes(process.pid());
        long budgets = tenants.stream()
                .mapToLong(tenant -> tenant.assignment().budgets().memoryBytes())
                .sum();
        // A process seldom hands memory back, so its allowance never falls.
        allowedBytes = Math.max(allowedBytes, HOST_ALLOWANCE_BYTES + BUDGETS_PER_MATCH * budgets);
    }

    int millicores() {
        return (int) (cores * 1000);
    }

    long residentBytes() {
        return residentBytes;
    }

    boolean isOverMemory() {
        return residentBytes > allowedBytes;
    }
}
