package dev.tickhost.api.recordings;

import dev.tickhost.api.accounts.Quotas;
import dev.tickhost.api.matches.MatchSettings;
import dev.tickhost.api.matches.MatchState;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.api.matches.Tally;
import dev.tickhost.api.web.Downloads;
import dev.tickhost.protocol.RecordingChunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Stores recordings chunk by chunk. One that runs out of room keeps its beginning, which still replays. */
@Service
class Recordings implements ReportSink {
    private final JdbcTemplate jdbc;
    private final Quotas quotas;
    private final long maxBytes;

    Recordings(JdbcTemplate jdbc, Quotas quotas, MatchSettings settings) {
        this.jdbc = jdbc;
        this.quotas = quotas;
        this.maxBytes = settings.maxRecording().toBytes();
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        Map<UUID, Long> spareBytes = new HashMap<>();
        List<Object[]> rows = new ArrayList<>();
        for (ReportedMatch match : matches) {
            Tally tally = match.tally();
            for (RecordingChunk chunk : match.report().recording()) {
                if (tally.recordingTruncated || chunk.index() < tally.recordingChunks) {
                    continue;
                }
                int size = chunk.bytes().length;
                long spare = spareBytes.computeIfAbsent(match.ownerId(), quotas::spareStorageBytes);
                if (chunk.index() > tally.recordingChunks || size > Math.min(spare, maxBytes - tally.recordingBytes)) {
                    tally.recordingTruncated = true;
                } else {
                    rows.add(new Object[] {match.id(), tally.recordingChunks++, chunk.bytes()});
                    tally.recordingBytes += size;
                    spareBytes.put(match.ownerId(), spare - size);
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
        return jdbc
                .query(
                        "select bytes from recording_chunk where match_id = ? and index = ?",
                        (row, _) -> new Downloads.Piece(row.getBytes(1), index + 1),
                        matchId,
                        index)
                .stream()
                .findFirst()
                .orElse(new Downloads.Piece(new byte[0], null));
    }
}
