package dev.tickhost.protocol;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a match finished.
 *
 * @param lost its host crashed or could not start it, as opposed to the game ending, a stop or the maximum length
 * @param reason a sentence for the creator
 * @param summaryJson the summary record that {@code simulate --json} prints, if the host lived to make it
 */
public record MatchResult(
        boolean lost, String reason, @Nullable String summaryJson) {
    public MatchResult {
        Objects.requireNonNull(reason, "reason");
    }
}
