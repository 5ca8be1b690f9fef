package dev.tickhost.api.grants;

import dev.tickhost.api.health.HealthSecond;
import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What a qualifying match showed.
 *
 * @param players the most that were in it at once
 * @param scriptMicros the script's time in a tick: the median second's median, and the worst second's p99 and maximum
 * @param memoryBytesPerMinute the trend over the second half of the match, by when a script has finished setting up
 * @param errors how many were uncaught
 * @param commonestErrors at most five
 * @param concerns each reason to doubt that the experience can hold 60 Hz; empty if there is none
 */
record Evidence(
        int seconds,
        int players,
        long allowanceMicros,
        Spread scriptMicros,
        long peakMemoryBytes,
        long memoryBudgetBytes,
        long memoryBytesPerMinute,
        long errors,
        List<ErrorGroup> commonestErrors,
        List<String> concerns) {
    private static final int ERRORS_SHOWN = 5;
    private static final int FEWEST_SECONDS = 10;
    private static final int MINUTES_AHEAD = 60;

    /** @param incidents sentences about what went wrong in the match itself */
    static Evidence of(
            List<HealthSecond> health, List<ErrorGroup> groups, long memoryBudgetBytes, List<String> incidents) {
        long[] medians = health.stream()
                .mapToLong(second -> second.scriptMicros().p50())
                .sorted()
                .toArray();
        var script = new Spread(
                medians.length == 0 ? 0 : medians[medians.length / 2],
                largest(health, second -> second.scriptMicros().p99()),
                largest(health, second -> second.scriptMicros().max()));
        long allowance = health.isEmpty() ? 0 : health.getFirst().allowanceMicros();
        long peak = largest(health, HealthSecond::memoryBytes);
        long growth = growthPerMinute(health.subList(health.size() / 2, health.size()));
        List<ErrorGroup> uncaught =
                groups.stream().filter(group -> group.level().equals("error")).toList();
        long errors = uncaught.stream().mapToLong(ErrorGroup::count).sum();

        var concerns = new ArrayList<>(incidents);
        if (health.size() < FEWEST_SECONDS) {
            concerns.add("The match gave only " + health.size() + " s of measurements.");
        }
        long slowSeconds = health.stream()
                .filter(second -> second.scriptMicros().p99() > allowance)
                .count();
        if (slowSeconds > 0) {
            concerns.add("Ticks went over the allowance in " + slowSeconds + " of " + health.size() + " seconds.");
        }
        if (growth > 0 && (memoryBudgetBytes - peak) / growth < MINUTES_AHEAD) {
            concerns.add("At its present growth, memory runs out within "
                    + (Math.max(0, memoryBudgetBytes - peak) / growth + 1) + " min.");
        }
        if (errors > 0) {
            concerns.add("Uncaught errors: " + errors + ".");
        }
        return new Evidence(
                health.size(),
                (int) largest(health, HealthSecond::players),
                allowance,
                script,
                peak,
                memoryBudgetBytes,
                growth,
                errors,
                uncaught.stream().limit(ERRORS_SHOWN).toList(),
                concerns);
    }

    private static long largest(List<HealthSecond> health, ToLongFunction<HealthSecond> measure) {
        return health.stream().mapToLong(measure).max().orElse(0);
    }

    /** Compares the lowest points of two halves, because garbage makes the other points a sawtooth. */
    private static long growthPerMinute(List<HealthSecond> health) {
        int half = health.size() / 2;
        if (half == 0) {
            return 0;
        }
        long rise = lowestMemory(health.subList(half, health.size())) - lowestMemory(health.subList(0, half));
        return rise * 60 / (health.get(half).second() - health.getFirst().second());
    }

    private static long lowestMemory(List<HealthSecond> health) {
        return health.stream().mapToLong(HealthSecond::memoryBytes).min().orElseThrow();
    }
}
