package dev.tickhost.benchmarks;

import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.MatchDriver;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.portal.PortalExperience;
import dev.tickhost.portal.map.GameMap;
import dev.tickhost.portal.map.MapFormatException;
import dev.tickhost.portal.map.MapReader;
import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.text.Strings;
import dev.tickhost.sandbox.LinuxClocks;
import dev.tickhost.sandbox.QuickJs;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Measures the Portal world with no script, in the CPU time of the thread that does the work. */
@Command(name = "world", description = "The cost of a tick of the Portal world, and of loading a large map.")
final class WorldBenchmark implements Callable<Integer> {
    private static final int TICKS = 30_000;

    @Override
    public Integer call() throws MapFormatException {
        Timings.header("World", "CPU time");
        byte[] json = battlefield(2_500);
        long start = cpuNanos();
        GameMap large = MapReader.read(json);
        Timings.row(
                "Reading 2,500 objects (" + json.length / 1024 + " KB) in a new JVM",
                String.format(Locale.ROOT, "%.0f ms", (double) (cpuNanos() - start) / 1e6));
        GameMap small = MapReader.read(battlefield(0));
        tickMicros(large, 64);
        row("64 fighting players, default arena", GameMap.EMPTY, 64);
        row("64 fighting players, flags and vehicles", small, 64);
        row("The same with 2,500 more objects", large, 64);
        row("The same with 100 players", large, 100);
        return 0;
    }

    private static void row(String what, GameMap map, int players) {
        Timings.row(what, String.format(Locale.ROOT, "%.1f µs a tick", tickMicros(map, players)));
    }

    private static double tickMicros(GameMap map, int players) {
        PortalExperience experience = new PortalExperience(null, null, Strings.NONE, map, MatchSettings.DEFAULTS);
        MatchConfig config = MatchConfig.DEFAULT.withPlayers(players, false, false);
        Match match = new Match(config, experience, QuickJs.ENGINE, LinuxClocks.INSTANCE, new MatchListener() {});
        try (MatchDriver driver = MatchDriver.start(match, "world benchmark")) {
            driver.step(TICKS / 10);
            long start = driver.submit(_ -> cpuNanos()).join();
            driver.step(TICKS);
            return (double) (driver.submit(_ -> cpuNanos()).join() - start) / 1e3 / TICKS;
        }
    }

    static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Two bases with vehicles and five flags on uneven ground, and then scenery, one piece in fifty a trigger. */
    private static byte[] battlefield(int scenery) {
        SplittableRandom random = new SplittableRandom(1);
        StringJoiner entries = new StringJoiner(",", "{\"Portal_Dynamic\":[", "]}");
        for (int team = 1; team <= 2; team++) {
            double x = team == 1 ? -150 : 150;
            String links = "\"Team\":\"Team%d\",\"InfantrySpawns\":[\"SpawnPoint%1$d\"],".formatted(team);
            entries.add(entry("HQ_PlayerSpawner", team, x, 0, links)).add(entry("SpawnPoint", team, x, 0, ""));
            for (int i = 0; i < 4; i++) {
                entries.add(entry("VehicleSpawner", 10 * team + i, x, 10.0 * i, "\"P_AutoSpawnEnabled\":true,"));
            }
        }
        for (int i = 0; i < 5 + scenery; i++) {
            String type = i < 5 ? "CapturePoint" : i % 50 == 0 ? "AreaTrigger" : "SandBags_01_256x120";
            entries.add(entry(type, 200 + i, random.nextDouble(-120, 120), random.nextDouble(-120, 120), ""));
        }
        return entries.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String entry(String type, int id, double x, double z, String properties) {
        return """
                {"name":"%1$s","type":"%1$s","id":"%1$s%2$d","ObjId":%2$d,%6$s
                 "right":{"x":0.481494,"y":0,"z":0.87645},"up":{"x":0,"y":1,"z":0},"front":{"x":-0.87645,"y":0,"z":0.481494},
                 "position":{"x":%3$s,"y":%4$s,"z":%5$s}}""".formatted(type, id, (float) x, (float) (x + z) / 20, (float) z, properties);
    }
}
