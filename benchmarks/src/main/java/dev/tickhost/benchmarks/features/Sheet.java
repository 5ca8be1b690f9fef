package dev.tickhost.benchmarks.features;

import dev.tickhost.benchmarks.Timings;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The table of results. A feature's name holds {@code %,d} where its size goes. */
final class Sheet {
    private static final Duration TIME_FOR_EACH = Duration.ofMillis(250);
    private static final int MIN_RUNS = 3;

    /** By feature, and then by size. */
    private final Map<String, Map<Integer, Double>> millis = new LinkedHashMap<>();

    interface Use {
        void run() throws IOException, InterruptedException;
    }

    /** Takes the median of as many runs as fit a quarter of a second. */
    void time(String feature, int size, Use use) throws IOException, InterruptedException {
        List<Long> nanos = new ArrayList<>();
        long startNanos = System.nanoTime();
        while (nanos.size() < MIN_RUNS || System.nanoTime() - startNanos < TIME_FOR_EACH.toNanos()) {
            nanos.add(nanosOf(use));
        }
        putMedian(feature, size, nanos);
    }

    void timeOnce(String feature, int size, Use use) throws IOException, InterruptedException {
        putMedian(feature, size, List.of(nanosOf(use)));
    }

    void putMedian(String feature, int size, List<Long> nanos) {
        double median = (double) nanos.stream().sorted().toList().get(nanos.size() / 2);
        millis.computeIfAbsent(feature, _ -> new HashMap<>()).put(size, median / 1e6);
    }

    static long nanosOf(Use use) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        use.run();
        return System.nanoTime() - startNanos;
    }

    void print() {
        Timings.header("Feature, at its usual size", "Time", "At ten times the size", "Ratio");
        millis.forEach((feature, bySize) -> {
            int size = bySize.keySet().stream().min(Integer::compare).orElseThrow();
            double usual = Objects.requireNonNull(bySize.get(size));
            double tenfold = Objects.requireNonNull(bySize.get(10 * size), feature);
            Timings.row(
                    String.format(Locale.ROOT, feature, size),
                    duration(usual),
                    duration(tenfold),
                    String.format(Locale.ROOT, "%.1f", tenfold / usual));
        });
    }

    private static String duration(double millis) {
        return String.format(Locale.ROOT, millis < 10 ? "%.1f ms" : "%,.0f ms", millis);
    }
}
