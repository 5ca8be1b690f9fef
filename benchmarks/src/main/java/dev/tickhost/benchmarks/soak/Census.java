package dev.tickhost.benchmarks.soak;

import dev.tickhost.benchmarks.Up;
import dev.tickhost.confinement.ChildProcesses;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Measures the processes of an {@code up} from outside. */
final class Census {
    private Census() {}

    record Series(String part, Gauge gauge) {}

    static Map<Series, Double> take(Up up) throws IOException {
        Map<Series, Double> sample = new LinkedHashMap<>();
        ProcessHandle runner = up.runner();
        List<ProcessHandle> hosts = up.hosts();
        List<ProcessHandle> postgres = up.postgres();
        // Whatever is none of the others, such as a build that never ended, counts as platform-api's.
        List<ProcessHandle> api = Stream.concat(Stream.of(up.api()), up.api().descendants())
                .filter(process -> !process.equals(runner) && !hosts.contains(process) && !postgres.contains(process))
                .toList();
        count(sample, "platform-api", api);
        sample.put(new Series("platform-api", Gauge.HEAP), liveHeapMegabytes(up.api()));
        count(sample, "runner", List.of(runner));
        sample.put(new Series("runner", Gauge.HEAP), liveHeapMegabytes(runner));
        // A host lets nothing attach to it, so its heap shows only in its resident memory.
        count(sample, "hosts", hosts);
        count(sample, "PostgreSQL", postgres);
        return sample;
    }

    private static void count(Map<Series, Double> sample, String part, List<ProcessHandle> processes) {
        sample.put(new Series(part, Gauge.PROCESSES), (double) processes.size());
        sample.put(new Series(part, Gauge.THREADS), sum(processes, pid -> entries(pid, "task")));
        sample.put(new Series(part, Gauge.HANDLES), sum(processes, pid -> entries(pid, "fd")));
        sample.put(new Series(part, Gauge.RESIDENT), sum(processes, ChildProcesses::privateResidentBytes) / 1e6);
    }

    private static double sum(List<ProcessHandle> processes, ToLongFunction<Long> ofProcessId) {
        return (double) processes.stream()
                .map(ProcessHandle::pid)
                .mapToLong(ofProcessId)
                .sum();
    }

    /** Zero once the process has ended. */
    private static long entries(long processId, String folder) {
        String[] names = new File("/proc/" + processId, folder).list();
        return names == null ? 0 : names.length;
    }

    /** A class histogram collects all garbage first, and its last line ends with the bytes that are left. */
    private static double liveHeapMegabytes(ProcessHandle jvm) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, Long.toString(jvm.pid()), "GC.class_histogram")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var lines = histogram.inputReader(StandardCharsets.UTF_8)) {
            String total = lines.readAllLines().getLast();
            return Double.parseDouble(total.substring(total.lastIndexOf(' ') + 1)) / 1e6;
        }
    }
}
