package dev.tickhost.benchmarks.fleet;

import dev.tickhost.confinement.ChildProcesses;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** What some processes use from now on. */
final class Usage {
    private final List<ProcessHandle> processes;
    private final long startCpuNanos;
    private final long startNanos = System.nanoTime();

    Usage(List<ProcessHandle> processes) {
        this.processes = processes;
        this.startCpuNanos = cpuNanos();
    }

    String describe() {
        double cores = (double) (cpuNanos() - startCpuNanos) / (double) (System.nanoTime() - startNanos);
        return String.format(Locale.ROOT, "%.2f cores, %,d MB private", cores, privateBytes() / 1_000_000);
    }

    long privateBytes() {
        return processes.stream()
                .mapToLong(process -> ChildProcesses.privateResidentBytes(process.pid()))
                .sum();
    }

    private long cpuNanos() {
        return processes.stream()
                .mapToLong(process ->
                        process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
                .sum();
    }
}
