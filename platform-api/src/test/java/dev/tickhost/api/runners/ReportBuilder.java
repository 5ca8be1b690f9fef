package dev.tickhost.api.runners;

import dev.tickhost.protocol.Assignment;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Builds one match's report. */
public final class ReportBuilder {
    private final UUID matchId;
    private final long fence;
    private final List<LogLine> logs = new ArrayList<>();
    private final List<HealthSample> health = new ArrayList<>();
    private final List<ErrorGroup> errors = new ArrayList<>();
    private final List<LeaderboardWrite> writes = new ArrayList<>();
    private final List<LeaderboardFetch> fetches = new ArrayList<>();
    private final List<RecordingChunk> recording = new ArrayList<>();
    private @Nullable MatchStatus status;
    private @Nullable String profile;
    private @Nullable MatchResult result;

    public ReportBuilder(UUID matchId, long fence) {
        this.matchId = matchId;
        this.fence = fence;
    }

    public static ReportBuilder of(Assignment match) {
        return new ReportBuilder(match.matchId(), match.fence());
    }

    /** The lines "line N", from the first to the last, each at tick N / 10. */
    public ReportBuilder lines(long first, long last) {
        LongStream.rangeClosed(first, last).forEach(seq -> line(seq, "info", "line " + seq));
        return this;
    }

    public ReportBuilder line(long seq, String level, String message) {
        return with(new LogLine(seq, seq / 10, "pre", level, "script", message, List.of()));
    }

    public ReportBuilder at(long tick, boolean sleeping) {
        return with(new MatchStatus(tick, 30, sleeping, 0, null, null, null, null, Map.of()));
    }

    /** A second in which the script took this long a tick, of an allowance of 16 ms, and all else was well. */
    public ReportBuilder second(int second, long scriptMicros) {
        return with(new HealthSample(
                second,
                second * 30L,
                30,
                30,
                new Spread(100, 900, 2_000),
                new Spread(scriptMicros, scriptMicros, scriptMicros),
                16_000,
                1_000,
                1 << 20,
                4,
                false,
                false));
    }

    public ReportBuilder profile(String json) {
        profile = json;
        return this;
    }

    public ReportBuilder ended() {
        return with(new MatchResult(false, "The game ended.", "{\"type\":\"summary\"}"));
    }

    public ReportBuilder with(Record part) {
        switch (part) {
            case LogLine line -> logs.add(line);
            case HealthSample sample -> health.add(sample);
            case ErrorGroup group -> errors.add(group);
            case LeaderboardWrite write -> writes.add(write);
            case LeaderboardFetch fetch -> fetches.add(fetch);
            case RecordingChunk chunk -> recording.add(chunk);
            case MatchStatus now -> status = now;
            case MatchResult end -> result = end;
            default -> throw new IllegalArgumentException(part.toString());
        }
        return this;
    }

    MatchReport build() {
        return new MatchReport(
                matchId, fence, status, logs, health, errors, writes, fetches, recording, profile, result);
    }
}
