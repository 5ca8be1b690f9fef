package dev.tickhost.api.matches;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A match as the API shows it.
 *
 * @param replayOf the finished match that this one plays again, if it is a replay
 * @param reason why it is still queued, or how it finished
 * @param players everyone in it, simulated or not
 * @param simulatedPlayers how many simulated players were asked for
 * @param logLines the {@code seq} of its last stored log line
 * @param leaderboardWritesDropped writes that the storage quota or the limit on fields left no room for
 * @param profileRevision rises with each new profile; 0 while there is none
 */
@Schema(name = "Match")
public record MatchView(
        UUID id,
        UUID ownerId,
        String ownerName,
        UUID experienceId,
        String experienceName,
        UUID versionId,
        int versionNumber,
        @Schema(allowableValues = {"portal", "easel"}) String profile,
        @Nullable String map,
        long seed,
        boolean qualifying,
        @Nullable UUID replayOf,
        int maxSeconds,
        MatchState state,
        @Nullable String reason,
        @Nullable UUID runnerId,
        Verdict verdict,
        long tick,
        int tickRate,
        @Schema(allowableValues = {"running", "disabled"}) String script,
        @Nullable String disabledFor,
        @Nullable String disabledReason,
        @Nullable String throttledReason,
        @Nullable String winner,
        Map<String, Number> scores,
        int players,
        int simulatedPlayers,
        long memoryBudgetBytes,
        long logLines,
        long recordingBytes,
        boolean recordingTruncated,
        long leaderboardWritesDropped,
        int profileRevision,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant endedAt) {}
