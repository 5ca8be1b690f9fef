package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.ApiClient;
import dev.tickhost.benchmarks.Timings;
import dev.tickhost.cli.Installation;
import dev.tickhost.db.SecretFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fleet",
        description = "Times `tickhost up`: its start, match starts, inputs and logs, and the cost of many matches.")
public final class FleetBenchmark implements Callable<Integer> {
    /** About six calls of the API for each player and tick. */
    private static final String SCRIPT = """
            const middle = mod.CreateVector(0, 0, 0);
            const nearMiddle = new Map<number, number>();
            export function OngoingPlayer(player: mod.Player): void {
              if (!mod.GetSoldierState(player, mod.SoldierStateBool.IsAlive)) return;
              const position = mod.GetSoldierState(player, mod.SoldierStateVector.GetPosition);
              const health = mod.GetSoldierState(player, mod.SoldierStateNumber.CurrentHealth);
              const team = mod.GetObjId(mod.GetTeam(player));
              if (mod.DistanceBetween(position, middle) < 50) nearMiddle.set(team, (nearMiddle.get(team) ?? 0) + health);
            }""";

    @Option(names = "--matches", description = "How many matches to crowd in, or 0 to time only the delays.")
    private int matches = 100;

    @Option(names = "--creators", description = "How many accounts, and so hosts, share them.")
    private int creators = 1;

    @Option(names = "--players", description = "Simulated players in each.")
    private int players = 64;

    @Option(names = "--script", description = "A script of one file for them, in place of the built-in one.")
    private @Nullable Path script;

    @Option(names = "--seconds", description = "How long each measurement of the crowd lasts.")
    private int seconds = 15;

    @Option(
            names = "--delays",
            negatable = true,
            defaultValue = "true",
            fallbackValue = "true",
            description = "Time starts, inputs and logs.")
    private boolean delays;

    private interface Measurement {
        void take(ApiClient administrator, ProcessHandle up) throws InterruptedException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String source = script == null ? SCRIPT : Files.readString(script);
        Path folder = Files.createTempDirectory("tickhost-benchmark");
        Timings.header("What", "Result");
        try {
            if (delays) {
                withPlatform(folder, (administrator, _) -> {
                    Delays.timeStarts(administrator);
                    Delays.timeInputs(administrator);
                });
            }
            if (matches > 0) {
                withPlatform(
                        folder,
                        (administrator, up) ->
                                new Crowd(administrator, up, seconds).time(source, matches, creators, players));
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        return 0;
    }

    private static void withPlatform(Path folder, Measurement measurement) throws IOException, InterruptedException {
        Path tokenFile = folder.resolve("admin-token");
        String which = Files.exists(tokenFile) ? "again" : "on an empty folder";
        long startNanos = System.nanoTime();
        Process up = new ProcessBuilder(
                        "bash",
                        Installation.home().resolve("tickhost").toString(),
                        "up",
                        "--port",
                        "0",
                        "--data",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            String ready = Objects.requireNonNull(
                    up.inputReader(StandardCharsets.UTF_8).readLine(), "up did not start");
            Timings.row("`up` to ready, " + which, (System.nanoTime() - startNanos) / 1_000_000 + " ms");
            int port = URI.create(ready.substring(ready.indexOf("http"))).getPort();
            measurement.take(new ApiClient(port, SecretFiles.read(tokenFile)), up.toHandle());
        } finally {
            up.toHandle().destroy();
            up.waitFor();
        }
    }
}
