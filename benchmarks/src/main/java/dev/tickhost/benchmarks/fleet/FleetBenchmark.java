package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.Timings;
import dev.tickhost.benchmarks.Up;
import dev.tickhost.cli.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fleet",
        description = "Times `tickhost up`: its start, match starts, inputs and logs, and the cost of many matches.")
public final class FleetBenchmark implements Callable<Integer> {
    @Option(names = "--matches", description = "How many matches to crowd in, or 0 to time only the delays.")
    private int matches = 100;

    @Option(names = "--creators", description = "How many accounts, and so hosts, share them.")
    private int creators = 1;

    @Option(names = "--players", description = "Simulated players in each.")
    private int players = 64;

    @Option(names = "--script", description = "A script of one file for them, in place of the API-heavy workload.")
    private @Nullable Path script;

    @Option(names = "--seconds", description = "How long each measurement of the crowd lasts.")
    private int seconds = 15;

    @Option(names = "--warm-seconds", description = "How long the crowd plays before that.")
    private int warmSeconds = 45;

    @Option(
            names = "--drift-minutes",
            description = "Instead, play the crowd for this long and compare it with the clock.")
    private int driftMinutes;

    @Option(
            names = "--delays",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Time starts, inputs and logs.")
    private boolean delays;

    @Override
    public Integer call() throws IOException, InterruptedException {
        String source = Files.readString(
                script != null
                        ? script
                        : Installation.checkout().orElseThrow().resolve("benchmarks/workloads/api-heavy/main.ts"));
        Path folder = Files.createTempDirectory("tickhost-benchmark");
        Timings.header("What", "Result");
        try {
            if (delays && driftMinutes == 0) {
                try (Up up = start(folder)) {
                    Delays.timeStarts(up.administrator());
                    Delays.timeInputs(up.administrator());
                }
            }
            if (matches > 0 && creators == 1 && driftMinutes == 0) {
                try (Up up = start(folder)) {
                    Footprint.measure(up, source);
                }
            }
            if (matches > 0) {
                try (Up up = start(folder)) {
                    Crowd crowd = new Crowd(up, source, matches, creators, players);
                    if (driftMinutes > 0) {
                        crowd.timeDrift(Duration.ofMinutes(driftMinutes));
                    } else {
                        crowd.time(Duration.ofSeconds(warmSeconds), Duration.ofSeconds(seconds));
                    }
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        return 0;
    }

    private static Up start(Path folder) throws IOException {
        String which = PathUtils.isEmptyDirectory(folder) ? "on an empty folder" : "again";
        long startNanos = System.nanoTime();
        Up up = new Up(folder, Map.of());
        Timings.row("`up` to ready, " + which, (System.nanoTime() - startNanos) / 1_000_000 + " ms");
        return up;
    }
}
