package dev.tickhost.protocol;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one match has done since its last {@link Receipt}. Everything in it has a key, so a runner that got no receipt
 * sends the same things again, with or without newer ones, and each is stored once. Lists are oldest first.
 *
 * @param status the present state; send it at least once a second while the match ticks, and when it sleeps or wakes
 * @param errors the groups that changed, with their totals
 * @param leaderboardFetches answered in the receipt, after this report's writes
 * @param profileJson the match's profile document, which replaces the previous one
 * @param result set in the match's last report, after which nothing more is taken
 */
public record MatchReport(
        UUID matchId,
        long fence,
        @Nullable MatchStatus status,
        List<LogLine> logs,
        List<HealthSample> health,
        List<ErrorGroup> errors,
        List<LeaderboardWrite> leaderboardWrites,
        List<LeaderboardFetch> leaderboardFetches,
        List<RecordingChunk> recording,
        @Nullable String profileJson,
        @Nullable MatchResult result) {
    public MatchReport {
        Objects.requireNonNull(matchId, "matchId");
        logs = List.copyOf(logs);
        health = List.copyOf(health);
        errors = List.copyOf(errors);
        leaderboardWrites = List.copyOf(leaderboardWrites);
        leaderboardFetches = List.copyOf(leaderboardFetches);
        recording = List.copyOf(recording);
    }
}
