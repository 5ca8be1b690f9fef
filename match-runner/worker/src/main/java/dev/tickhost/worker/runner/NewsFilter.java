package dev.tickhost.worker.runner;

import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.HealthSample;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.LeaderboardWrite;
import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.protocol.RecordingChunk;
import dev.tickhost.worker.outbox.LogRateLimit;
import dev.tickhost.worker.outbox.Outbox;
import dev.tickhost.worker.pool.MisbehaviourException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Copies what a host says of one match into that match's outbox, cut to size and made fit to store. Many creators'
 * matches share a report, so nothing that one host sends may spoil it. Only that host's reading thread calls this.
 */
final class NewsFilter {
    private static final Set<String> LEVELS = Set.of("debug", "info", "warn", "error");
    private static final Set<String> SOURCES = Set.of("script", "engine");
    private static final int MAX_MESSAGE = 8 << 10;
    private static final int MAX_LABEL = 256;
    private static final int MAX_FRAMES = 64;
    private static final int MAX_SCORES = 256;
    private static final int MAX_FIELDS = 16;
    private static final int MAX_DOCUMENT = 2 << 20;
    private static final int MAX_CHUNK_BYTES = 1 << 20;

    /** The host applies the log's rate limit. This looser one only catches a host that has stopped doing so. */
    private static final int RATE_SLACK = 4;

    private final Outbox outbox;
    private final LongSupplier ageSeconds;
    private int lastSecond = -1;
    private long lines;
    private long lineBytes;

    NewsFilter(Outbox outbox, LongSupplier ageSeconds) {
        this.outbox = outbox;
        this.ageSeconds = ageSeconds;
    }

    void pass(MatchReport report) throws MisbehaviourException {
        for (LogLine line : report.logs()) {
            outbox.log(checked(line));
        }
        for (HealthSample sample : report.health()) {
            require(
                    sample.second() > lastSecond && sample.second() <= ageSeconds.getAsLong() + 2,
                    "health out of turn");
            lastSecond = sample.second();
            outbox.health(sample);
        }
        for (ErrorGroup group : report.errors()) {
            require(LEVELS.contains(group.level()), "a malformed error");
            outbox.error(new ErrorGroup(
                    group.id(),
                    group.level(),
                    clip(group.message(), MAX_MESSAGE),
                    labels(group.stack(), MAX_FRAMES),
                    group.count(),
                    group.firstTick(),
                    group.lastTick()));
        }
        for (LeaderboardWrite write : report.leaderboardWrites()) {
            if (Double.isFinite(write.value())) {
                outbox.write(new LeaderboardWrite(
                        0,
                        label(write.user()),
                        label(write.playerName()),
                        label(write.field()),
                        write.mode(),
                        write.value()));
            }
        }
        for (LeaderboardFetch fetch : report.leaderboardFetches()) {
            int limit = Math.clamp(fetch.limit(), 0, LeaderboardFetch.MAX_ROWS);
            outbox.fetch(new LeaderboardFetch(fetch.requestId(), labels(fetch.fields(), MAX_FIELDS), limit));
        }
        for (RecordingChunk chunk : report.recording()) {
            require(chunk.bytes().length <= MAX_CHUNK_BYTES, "an oversized piece of recording");
            outbox.record(chunk.bytes());
        }
        MatchStatus status = report.status();
        if (status != null) {
            outbox.status(checked(status));
        }
        String profile = document(report.profileJson());
        if (profile != null) {
            outbox.profile(profile);
        }
        MatchResult result = report.result();
        if (result != null) {
            outbox.finish(
                    new MatchResult(result.lost(), clip(result.reason(), MAX_MESSAGE), document(result.summaryJson())));
        }
    }

    private LogLine checked(LogLine line) throws MisbehaviourException {
        require(LEVELS.contains(line.level()) && SOURCES.contains(line.source()), "a malformed log line");
        LogLine clipped = new LogLine(
                0,
                line.tick(),
                label(line.stage()),
                line.level(),
                line.source(),
                clip(line.message(), MAX_MESSAGE),
                labels(line.stack(), MAX_FRAMES));
        long allowedSeconds = RATE_SLACK * (ageSeconds.getAsLong() + 2);
        lineBytes += LogRateLimit.bytesOf(clipped);
        require(
                ++lines <= allowedSeconds * LogRateLimit.LINES_PER_SECOND
                        && lineBytes <= allowedSeconds * LogRateLimit.BYTES_PER_SECOND,
                "more log than a match may write");
        return clipped;
    }

    private static MatchStatus checked(MatchStatus status) throws MisbehaviourException {
        require(status.tickRate() == 30 || status.tickRate() == 60, "an impossible tick rate");
        Map<String, Double> scores = new LinkedHashMap<>();
        status.scores().entrySet().stream()
                .filter(score -> Double.isFinite(score.getValue()))
                .limit(MAX_SCORES)
                .forEach(score -> scores.put(label(score.getKey()), score.getValue()));
        return new MatchStatus(
                status.tick(),
                status.tickRate(),
                status.sleeping(),
                status.players(),
                optional(status.throttledReason(), MAX_MESSAGE),
                optional(status.disabledFor(), MAX_LABEL),
                optional(status.disabledReason(), MAX_MESSAGE),
                optional(status.winner(), MAX_LABEL),
                scores);
    }

    /** A JSON object, or null for one that is too large to keep. */
    private static @Nullable String document(@Nullable String json) throws MisbehaviourException {
        if (json == null || json.length() > MAX_DOCUMENT) {
            return null;
        }
        try {
            require(Platform.JSON.readTree(json).isObject(), "a document that is not a JSON object");
            return json;
        } catch (JacksonException e) {
            throw new MisbehaviourException("it sent a document that is not JSON");
        }
    }

    private static List<String> labels(List<String> texts, int most) {
        return texts.stream().limit(most).map(NewsFilter::label).toList();
    }

    private static String label(String text) {
        return clip(text, MAX_LABEL);
    }

    private static @Nullable String optional(@Nullable String text, int maxLength) {
        return text == null ? null : clip(text, maxLength);
    }

    /** PostgreSQL's text can hold neither a NUL nor half of a surrogate pair. */
    private static String clip(String text, int maxLength) {
        int length = Math.min(text.length(), maxLength);
        if (length > 0 && Character.isHighSurrogate(text.charAt(length - 1))) {
            length--;
        }
        return text.substring(0, length).replace('\0', '\uFFFD');
    }

    private static void require(boolean honest, String otherwise) throws MisbehaviourException {
        if (!honest) {
            throw new MisbehaviourException("it sent " + otherwise);
        }
    }
}
