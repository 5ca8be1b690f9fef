package dev.tickhost.api.grants;

import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.HealthSample;
import dev.tickhost.protocol.Spread;
import dev.tickhost.protocol.load.LoadAnalysis;
import java.util.ArrayList;
import java.util.List;

/**
 * What a qualifying match showed.
 *
 * @param players the most that were in it at once
 * @param scriptMicros the script's time in a tick: the median second's median, and the worst second's p99 and maximum
 * @param memoryBytesPerMinute the growth that lasted, which leaves out garbage and setting up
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

    /** @param incidents sentences about what went wrong in the match itself */
    static Evidence of(
            List<HealthSample> health, List<ErrorGroup> groups, long memoryBudgetBytes, List<String> incidents) {
        LoadAnalysis load = LoadAnalysis.of(health, memoryBudgetBytes);
        List<ErrorGroup> uncaught =
                groups.stream().filter(group -> group.level().equals("error")).toList();
        long errors = uncaught.stream().mapToLong(ErrorGroup::count).sum();

        var concerns = new ArrayList<>(incidents);
        if (health.size() < FEWEST_SECONDS) {
            concerns.add("The match gave only " + health.size() + " s of measurements.");
        }
        if (load.slowSeconds() > 0) {
            concerns.add(
                    "Ticks went over the allowance in " + load.slowSeconds() + " of " + health.size() + " seconds.");
        }
        if (load.runsOutOfMemoryInAMatch()) {
            concerns.add("At its present growth, memory runs out within "
                    + load.minutesOfMemoryLeft().orElseThrow() + " min.");
        }
        if (errors > 0) {
            concerns.add("Uncaught errors: " + errors + ".");
        }
        return new Evidence(
                load.seconds(),
                load.players(),
                load.allowanceMicros(),
                load.scriptMicros(),
                load.peakMemoryBytes(),
                memoryBudgetBytes,
                load.memoryBytesPerMinute(),
                errors,
                uncaught.stream().limit(ERRORS_SHOWN).toList(),
                concerns);
    }
}
