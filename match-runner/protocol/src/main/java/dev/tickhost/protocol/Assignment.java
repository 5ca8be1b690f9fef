package dev.tickhost.protocol;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A match to start.
 *
 * @param fence the fencing token, without which nothing can be written to the match
 * @param creatorId matches of different creators never share a host
 * @param versionId names the package, which never changes and so may be cached; see {@link RunnerRoutes#PACKAGES}
 * @param map the map to play, or null for the package's first
 * @param idlePlayers simulated players join and deploy, then do nothing
 * @param qualifying the match gathers evidence for a 60 Hz request, and keeps nothing in the leaderboards
 * @param replay it plays a finished match again, for a viewer who seeks; see {@link RunnerRoutes#RECORDINGS}
 * @param maxSeconds wall-clock time after which the runner ends the match, asleep or not
 */
public record Assignment(
        UUID matchId,
        long fence,
        UUID creatorId,
        UUID experienceId,
        UUID versionId,
        @Nullable String map,
        long seed,
        int tickRate,
        boolean idlePlayers,
        boolean qualifying,
        boolean replay,
        int maxSeconds,
        BudgetLimits budgets,
        Reservation reservation,
        Controls controls) {

    /**
     * The experience's budgets.
     *
     * @param bucketMillis the size of the time bucket
     * @param allowancePercent the share of each tick period that the bucket gains
     */
    public record BudgetLimits(int bucketMillis, int allowancePercent, long memoryBytes) {}

    /** What placement set aside for the match. */
    public record Reservation(int millicores, long memoryBytes) {}
}
