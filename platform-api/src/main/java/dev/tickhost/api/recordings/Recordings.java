package dev.tickhost.api.recordings;

import dev.tickhost.api.matches.MatchSettings;
import dev.tickhost.api.matches.MatchState;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.api.matches.Tally;
import dev.tickhost.api.web.Downloads;
import dev.tickhost.protocol.RecordingChunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Stores recordings chunk by chunk. One that runs out of room keeps its beginning, which still replays. */
@Service
class Recordings implements ReportSink {
    /** A chunk is usually a few hundred bytes, and at most 256 KiB. */
    private static final int CHUNKS_PER_PIECE = 16;

    private final JdbcTemplate jdbc;
    private final long maxBytes;

    Recordings(JdbcTemplate jdbc, MatchSettings settings) {
        this.jdbc = jdbc;
        this.maxBytes = settings.maxRecording().toBytes();
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        List<Object[]> rows = new ArrayList<>();
        for (ReportedMatch match : matches) {
            Tally tally = match.tally();
            for (RecordingChunk chunk : match.report().recording()) {
                if (tally.recordingTruncated || chunk.index() < tally.recordingChunks) {
                    continue;
                }
                int size = chunk.bytes().length;
                if (chunk.index() > tally.recordingChunks
                        || size > maxBytes - tally.recordingBytes
                        || !match.storage().take(size)) {
                    tally.recordingTruncated = true;
                } else {
                    rows.add(new Object[] {match.id(), tally.recordingChunks++, chunk.bytes()});
                    tally.recordingBytes += size;
                }
            }
        }
        jdbc.batchUpdate("insert into recording_chunk values (?, ?, ?)", rows);
    }

    /** The match that a replay plays, for as long as a runner has the replay. */
    Optional<UUID> playedBy(UUID replayId) {
        return jdbc
                .query(
                        "select replay_of from match where id = ? and replay_of is not null and" + MatchState.IS_PLACED,
                        (row, _) -> row.getObject(1, UUID.class),
                        replayId)
                .stream()
                .findFirst();
    }

    Downloads.Piece pieceAt(UUID matchId, long index) {
        long next = index + CHUNKS_PER_PIECE;
        byte[] bytes = jdbc.queryForObject(
                "select string_agg(bytes, '' order by index) from recording_chunk where match_id = ? and index >= ? and index < ?",
                byte[].class,
                matchId,
                index,
                next);
        return bytes == null ? new Downloads.Piece(new byte[0], null) : new Downloads.Piece(bytes, next);
    }
}
