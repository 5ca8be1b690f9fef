package dev.tickhost.fuzz;

import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.HealthSample;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.LeaderboardWrite;
import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.protocol.RecordingChunk;
import dev.tickhost.protocol.Spread;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A seed for both hops that a match's news takes: from its host to the runner, and on to platform-api. */
public final class Reports {
    private Reports() {}

    public static MatchReport withEveryPart(UUID matchId, long fence) {
        var spread = new Spread(1, 2, 3);
        List<String> stack = List.of("f (main.ts:1:1)");
        return new MatchReport(
                matchId,
                fence,
                new MatchStatus(90, 30, false, 3, "slow", "time", "Too slow", "1", Map.of("1", 17.0)),
                List.of(new LogLine(1, 2, "pre", "info", "script", "Grüße", stack)),
                List.of(new HealthSample(1, 30, 30, 30, spread, spread, 16_000, 900, 1 << 20, 3, false, false)),
                List.of(new ErrorGroup(1, "error", "Error: no flag", stack, 2, 3, 4)),
                List.of(new LeaderboardWrite(1, "ada", "Ada", "wins", LeaderboardWrite.Mode.ADD, 2)),
                List.of(new LeaderboardFetch(1, List.of("wins"), 10)),
                List.of(new RecordingChunk(0, new byte[] {1, 2})),
                "{\"samples\":[]}",
                new MatchResult(false, "The game ended.", "{\"type\":\"summary\"}"));
    }
}
