package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.Timings;
import dev.tickhost.benchmarks.Up;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @Override
    public Integer call() throws IOException, InterruptedException {
        String source = script == null ? SCRIPT : Files.readString(script);
        Path folder = Files.createTempDirectory("tickhost-benchmark");
        Timings.header("What", "Result");
        try {
            if (delays) {
                try (Up up = start(folder)) {
                    Delays.timeStarts(up.administrator());
                    Delays.timeInputs(up.administrator());
                }
            }
            if (matches > 0) {
                try (Up up = start(folder)) {
                    new Crowd(up, seconds).time(source, matches, creators, players);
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
