package dev.tickhost.worker.outbox;

import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.HealthSample;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.LeaderboardWrite;
import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.protocol.RecordingChunk;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one match has to report. Adding never blocks. What does not fit is dropped, and the log says so where the gap is.
 * The outbox numbers log lines, leaderboard writes and recording chunks itself, so the numbers have no gaps whatever was
 * put in. Thread-safe.
 */
public final class Outbox {
    /** More than the engine ever makes. */
    private static final int MAX_ERROR_GROUPS = 2048;

    private static final int ITEM_BYTES = 128;
    private static final int SMALL_BACKLOG_BYTES = 1 << 20;

    /** Room for all that a match can have held back when it ends: two writes for each of 32 fields of 128 players. */
    private static final int WRITES_BACKLOG_BYTES = 3 << 20;

    private final UUID matchId;
    private final long fence;
    private final Backlog<LogLine> logs;
    private final Backlog<RecordingChunk> recording;
    private final Backlog<HealthSample> health = new Backlog<>(SMALL_BACKLOG_BYTES, _ -> 2 * ITEM_BYTES);
    private final Backlog<LeaderboardWrite> writes = new Backlog<>(WRITES_BACKLOG_BYTES, _ -> 2 * ITEM_BYTES);
    private final Backlog<LeaderboardFetch> fetches = new Backlog<>(SMALL_BACKLOG_BYTES, _ -> 16 * ITEM_BYTES);
    private final Map<Integer, ErrorGroup> errors = new LinkedHashMap<>();

    private @Nullable MatchStatus status;
    private @Nullable String profileJson;
    private @Nullable MatchResult result;
    private boolean closed;
    private long tick;
    private String stage = "load";
    private long lastLine;
    private long lastWrite;
    private int nextChunk;
    private long droppedLines;
    private long droppedRequests;
    private boolean recordingCut;

    /** @param maxBytes how much log to hold, and as much again of recording */
    public Outbox(UUID matchId, long fence, long maxBytes) {
        this.matchId = matchId;
        this.fence = fence;
        this.logs = new Backlog<>(maxBytes, line -> size(line.message(), line.stack()));
        this.recording = new Backlog<>(maxBytes, chunk -> ITEM_BYTES + chunk.bytes().length);
    }

    /** The line's own number is ignored. */
    public synchronized void log(LogLine line) {
        tick = line.tick();
        stage = line.stage();
        // Once a gap has begun it lasts until the next take, so that the notices cannot themselves fill the buffer.
        if (droppedLines == 0 && logs.hasRoomFor(line)) {
            logs.add(new LogLine(++lastLine, tick, stage, line.level(), line.source(), line.message(), line.stack()));
        } else {
            droppedLines++;
        }
    }

    /** Adds a warning from the platform, even to a full log. */
    public synchronized void warn(String message) {
        logs.add(new LogLine(++lastLine, tick, stage, "warn", "engine", message, List.of()));
    }

    public synchronized void status(MatchStatus latest) {
        status = latest;
        tick = Math.max(tick, latest.tick());
    }

    public synchronized void health(HealthSample sample) {
        health.offer(sample);
    }

    public synchronized void error(ErrorGroup group) {
        if (group.id() >= 0 && group.id() <= MAX_ERROR_GROUPS) {
            errors.put(group.id(), group);
        }
    }

    /** The write's own number is ignored. */
    public synchronized void write(LeaderboardWrite w) {
        if (!writes.offer(
                new LeaderboardWrite(++lastWrite, w.user(), w.playerName(), w.field(), w.mode(), w.value()))) {
            droppedRequests++;
        }
    }

    public synchronized void fetch(LeaderboardFetch fetch) {
        if (!fetches.offer(fetch)) {
            droppedRequests++;
        }
    }

    /** A recording with a hole is useless, so the first piece that does not fit ends it. */
    public synchronized void record(byte[] bytes) {
        if (!recordingCut && !recording.offer(new RecordingChunk(nextChunk++, bytes))) {
            recordingCut = true;
            warn("The recording ends here: it could not be stored as fast as it grew.");
        }
    }

    public synchronized void profile(String json) {
        profileJson = json;
    }

    /** The result goes out with the last of everything else. The first one counts. */
    public synchronized void finish(MatchResult how) {
        if (result == null) {
            result = how;
        }
    }

    /** Removes and returns the next report, of about a megabyte at most, or null if there is nothing to say. */
    public synchronized @Nullable MatchReport take() {
        if (closed || (isEmpty() && status == null && profileJson == null && result == null)) {
            return null;
        }
        noteDrops();
        List<LogLine> someLogs = logs.takePortion();
        List<HealthSample> someHealth = health.takePortion();
        List<ErrorGroup> someErrors = takeErrors();
        List<LeaderboardWrite> someWrites = writes.takePortion();
        // A fetch must see every write made before it.
        List<LeaderboardFetch> someFetches = writes.isEmpty() ? fetches.takePortion() : List.of();
        List<RecordingChunk> someRecording = recording.takePortion();
        closed = result != null && isEmpty();
        MatchReport report = new MatchReport(
                matchId,
                fence,
                status,
                someLogs,
                someHealth,
                someErrors,
                someWrites,
                someFetches,
                someRecording,
                profileJson,
                closed ? result : null);
        status = null;
        profileJson = null;
        return report;
    }

    /** Whether {@link #take} left something behind, or more has come since. */
    public synchronized boolean hasBacklog() {
        return !closed && !isEmpty();
    }

    private boolean isEmpty() {
        return logs.isEmpty()
                && health.isEmpty()
                && errors.isEmpty()
                && writes.isEmpty()
                && fetches.isEmpty()
                && recording.isEmpty()
                && droppedLines == 0;
    }

    private void noteDrops() {
        if (droppedLines > 0) {
            warn(droppedLines + " log lines were dropped: the buffer filled while the log could not be stored.");
        }
        if (droppedRequests > 0) {
            warn(droppedRequests + " leaderboard requests were dropped: too many were waiting.");
        }
        droppedLines = 0;
        droppedRequests = 0;
    }

    private List<ErrorGroup> takeErrors() {
        List<ErrorGroup> portion = new ArrayList<>();
        int bytes = 0;
        for (Iterator<ErrorGroup> each = errors.values().iterator();
                each.hasNext() && bytes < Backlog.PORTION_BYTES; ) {
            ErrorGroup group = each.next();
            each.remove();
            portion.add(group);
            bytes += size(group.message(), group.stack());
        }
        return portion;
    }

    private static int size(String message, List<String> stack) {
        int bytes = ITEM_BYTES + message.length();
        for (String frame : stack) {
            bytes += ITEM_BYTES / 2 + frame.length();
        }
        return bytes;
    }
}
