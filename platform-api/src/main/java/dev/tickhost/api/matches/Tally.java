package dev.tickhost.api.matches;

import dev.tickhost.protocol.Spread;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;

/**
 * How much of each of a match's streams is stored. It is read and written with the match's row, once for each report,
 * and is what makes a repeated report harmless.
 */
public final class Tally {
    static final String ASSIGNMENTS = """
            last_log_seq = :lastLogSeq, log_bytes = :logBytes, log_over_quota = :logOverQuota,
            last_health_second = :lastHealthSecond, health_bytes = :healthBytes,
            error_revision = :errorRevision, last_write_seq = :lastWriteSeq,
            leaderboard_writes_dropped = :leaderboardWritesDropped, recording_chunks = :recordingChunks,
            recording_bytes = :recordingBytes, recording_truncated = :recordingTruncated,
            profile_revision = :profileRevision, strained = :strained, recent_script_micros = :recentScriptMicros,
            lateness_micros = :latenessMicros""";

    public long lastLogSeq;
    public long logBytes;
    public boolean logOverQuota;
    public int lastHealthSecond;
    public long healthBytes;
    public long errorRevision;
    public long lastWriteSeq;
    public long leaderboardWritesDropped;
    public int recordingChunks;
    public long recordingBytes;
    public boolean recordingTruncated;
    public int profileRevision;
    public boolean strained;
    public final Deque<Long> recentScriptMicros;
    public Spread latenessMicros;

    Tally(ResultSet row) throws SQLException {
        lastLogSeq = row.getLong("last_log_seq");
        logBytes = row.getLong("log_bytes");
        logOverQuota = row.getBoolean("log_over_quota");
        lastHealthSecond = row.getInt("last_health_second");
        healthBytes = row.getLong("health_bytes");
        errorRevision = row.getLong("error_revision");
        lastWriteSeq = row.getLong("last_write_seq");
        leaderboardWritesDropped = row.getLong("leaderboard_writes_dropped");
        recordingChunks = row.getInt("recording_chunks");
        recordingBytes = row.getLong("recording_bytes");
        recordingTruncated = row.getBoolean("recording_truncated");
        profileRevision = row.getInt("profile_revision");
        strained = row.getBoolean("strained");
        recentScriptMicros = new ArrayDeque<>(MatchQuery.longs(row, "recent_script_micros"));
        List<Long> lateness = MatchQuery.longs(row, "lateness_micros");
        latenessMicros = new Spread(lateness.get(0), lateness.get(1), lateness.get(2));
    }

    MapSqlParameterSource parameters() {
        return new MapSqlParameterSource()
                .addValue("lastLogSeq", lastLogSeq)
                .addValue("logBytes", logBytes)
                .addValue("logOverQuota", logOverQuota)
                .addValue("lastHealthSecond", lastHealthSecond)
                .addValue("healthBytes", healthBytes)
                .addValue("errorRevision", errorRevision)
                .addValue("lastWriteSeq", lastWriteSeq)
                .addValue("leaderboardWritesDropped", leaderboardWritesDropped)
                .addValue("recordingChunks", recordingChunks)
                .addValue("recordingBytes", recordingBytes)
                .addValue("recordingTruncated", recordingTruncated)
                .addValue("profileRevision", profileRevision)
                .addValue("strained", strained)
                .addValue(
                        "recentScriptMicros",
                        recentScriptMicros.stream().mapToLong(Long::longValue).toArray())
                .addValue("latenessMicros", new long[] {latenessMicros.p50(), latenessMicros.p99(), latenessMicros.max()
                });
    }
}
