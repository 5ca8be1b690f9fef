package dev.tickhost.protocol;

import java.util.List;
import java.util.UUID;

/**
 * The answer to a {@link Report}: all of it is stored, except for the refused matches.
 *
 * @param refused matches that are finished or no longer this runner's: end them and report nothing more
 */
public record Receipt(List<UUID> refused, List<LeaderboardAnswer> leaderboards) {

    /** The rows that a {@link LeaderboardFetch} asked for. */
    public record LeaderboardAnswer(UUID matchId, long requestId, List<LeaderboardRow> rows) {}
}
