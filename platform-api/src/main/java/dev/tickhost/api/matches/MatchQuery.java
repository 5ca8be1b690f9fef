package dev.tickhost.api.matches;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Reads {@link MatchView}s. A query is {@link #SELECT} and its conditions on {@code m}; {@link #view} maps a row. */
public final class MatchQuery {
    public static final String SELECT = """
            select m.*, a.name as owner_name, e.name as experience_name, v.number as version_number, v.profile,
                case when m.state = 'queued' then (
                    select case
                        when count(*) = 0 then 'No runner is online.'
                        when not bool_or(r.confined) and a.role <> 'ADMINISTRATOR'
                            then 'No runner can confine scripts, so only administrators'' experiences can run.'
                        when not bool_or((r.confined or a.role = 'ADMINISTRATOR') and r.spare_matches > 0
                            and r.spare_millicores >= m.reserved_millicores and r.spare_memory_bytes >= m.reserved_bytes)
                            then 'The fleet is full. The match starts when a runner has room.'
                        else 'Waiting for a runner to take the match.' end
                    from runner r where r.lease_ends_at > now() and not (r.draining or r.drained or r.departed))
                else m.reason end as explanation,
            """ + Verdict.RANK_SQL + """
                as verdict
            from match m
                join account a on a.id = m.owner_id
                join experience e on e.id = m.experience_id
                join experience_version v on v.id = m.version_id
            """;

    private static final TypeReference<Map<String, Number>> SCORES = new TypeReference<>() {};

    private MatchQuery() {}

    public static MatchView view(ResultSet row) throws SQLException {
        String disabledFor = row.getString("disabled_for");
        return new MatchView(
                row.getObject("id", UUID.class),
                row.getObject("owner_id", UUID.class),
                row.getString("owner_name"),
                row.getObject("experience_id", UUID.class),
                row.getString("experience_name"),
                row.getObject("version_id", UUID.class),
                row.getInt("version_number"),
                row.getString("profile"),
                row.getString("map"),
                row.getLong("seed"),
                row.getBoolean("qualifying"),
                row.getObject("replay_of", UUID.class),
                row.getInt("max_seconds"),
                MatchState.of(row.getString("state")),
                row.getString("explanation"),
                row.getObject("runner_id", UUID.class),
                Verdict.ranked(row.getInt("verdict")),
                row.getLong("tick"),
                row.getInt("tick_rate"),
                disabledFor == null ? "running" : "disabled",
                disabledFor,
                row.getString("disabled_reason"),
                row.getString("throttled_reason"),
                row.getString("winner"),
                JsonMapper.shared().readValue(row.getString("scores"), SCORES),
                row.getInt("players"),
                row.getInt("simulated_players"),
                row.getLong("memory_bytes"),
                row.getLong("last_log_seq"),
                row.getLong("recording_bytes"),
                row.getBoolean("recording_truncated"),
                row.getLong("leaderboard_writes_dropped"),
                row.getInt("profile_revision"),
                row.getTimestamp("created_at").toInstant(),
                instant(row.getTimestamp("started_at")),
                instant(row.getTimestamp("ended_at")));
    }

    /** A {@code bigint[]} column. */
    public static List<Long> longs(ResultSet row, String column) throws SQLException {
        return List.of((Long[]) row.getArray(column).getArray());
    }

    private static @Nullable Instant instant(@Nullable Timestamp time) {
        return time == null ? null : time.toInstant();
    }
}
