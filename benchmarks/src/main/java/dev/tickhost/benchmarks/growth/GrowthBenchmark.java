package dev.tickhost.benchmarks.growth;

import dev.tickhost.benchmarks.Timings;
import dev.tickhost.cli.simulate.LocalMatch;
import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.MatchDriver;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.Summary;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import picocli.CommandLine.Command;

/** Measures whole ticks in the CPU time of the match's thread, with budgets too large to stop a script. */
@Command(
        name = "growth",
        description = "The cost of a tick with the usual number of things, and with ten times as many.")
public final class GrowthBenchmark implements Runnable {
    private static final Budgets AMPLE = new Budgets(600_000, 100, 600_000, 512L << 20);
    private static final long PERIOD_NANOS = 1_000_000_000;
    private static final int TICKS_PER_STEP = 50;

    /** Two periods of this fit in a game's time limit. */
    private static final int MAX_TICKS = 50_000;

    @Override
    public void run() {
        Timings.header("What", "Usual number", "A tick", "With ten times as many", "Growth");
        for (Load load : Load.ALL) {
            double usual = tickMicros(load, load.usualSize());
            double tenfold = tickMicros(load, 10 * load.usualSize());
            Timings.row(
                    load.what(),
                    String.format(Locale.ROOT, "%,d", load.usualSize()),
                    String.format(Locale.ROOT, "%,.0f µs", usual),
                    String.format(Locale.ROOT, "%,.0f µs", tenfold),
                    String.format(Locale.ROOT, "%.1f times", tenfold / usual));
        }
    }

    private static double tickMicros(Load load, int size) {
        MatchConfig config = MatchConfig.DEFAULT
                .withTickRate(60, true)
                .withPlayers(load.players(), false, false)
                .withBudgets(AMPLE);
        try (var match = new LocalMatch(load.at(size), config, new MatchListener() {})) {
            play(match.driver());
            double micros = play(match.driver());
            Summary summary = match.driver().summary();
            if (summary.errors() > 0 || summary.verdict() != null) {
                throw new IllegalStateException(load.what() + " failed: " + summary);
            }
            return micros;
        }
    }

    private static double play(MatchDriver driver) {
        long start = cpuNanos(driver);
        int ticks = 0;
        for (; ticks < MAX_TICKS && cpuNanos(driver) - start < PERIOD_NANOS; ticks += TICKS_PER_STEP) {
            driver.step(TICKS_PER_STEP);
        }
        return (double) (cpuNanos(driver) - start) / 1e3 / ticks;
    }

    private static long cpuNanos(MatchDriver driver) {
        return driver.submit(_ -> ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime())
                .join();
    }
}
