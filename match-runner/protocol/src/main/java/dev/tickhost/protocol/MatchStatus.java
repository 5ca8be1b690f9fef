package dev.tickhost.protocol;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The present state of a match.
 *
 * @param players everyone in the match, simulated or not
 * @param throttledReason why it dropped from 60 to 30 Hz, if it did
 * @param disabledFor the budget that disabled the script, such as {@code time} or {@code memory}; null while it runs
 * @param disabledReason the same in a sentence, with the figure, the handler and the line
 * @param winner a key of {@code scores}, once there is a winner
 */
public record MatchStatus(
        long tick,
        int tickRate,
        boolean sleeping,
        int players,
        @Nullable String throttledReason,
        @Nullable String disabledFor,
        @Nullable String disabledReason,
        @Nullable String winner,
        Map<String, Double> scores) {
    public MatchStatus {
        Objects.requireNonNull(scores, "scores");
    }
}
