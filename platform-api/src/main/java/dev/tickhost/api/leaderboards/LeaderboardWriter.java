package dev.tickhost.api.leaderboards;

import dev.tickhost.api.matches.HostText;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.protocol.LeaderboardWrite;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Applies each of a match's writes once. */
@Component
class LeaderboardWriter implements ReportSink {
    static final int MAX_FIELDS = 256;

    /** Half of the largest double, so that a sum cannot overflow, which in PostgreSQL is an error. */
    private static final double MAX_VALUE = 8e307;

    private final JdbcTemplate jdbc;

    LeaderboardWriter(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        Map<UUID, List<LeaderboardWrite>> byExperience = new TreeMap<>();
        for (ReportedMatch match : matches) {
            for (LeaderboardWrite write : match.report().leaderboardWrites()) {
                if (write.seq() > match.tally().lastWriteSeq && !match.qualifying() && Double.isFinite(write.value())) {
                    match.tally().lastWriteSeq = write.seq();
                    byExperience
                            .computeIfAbsent(match.experienceId(), _ -> new ArrayList<>())
                            .add(write);
                }
            }
        }
        byExperience.forEach(this::apply);
    }

    private void apply(UUID experienceId, List<LeaderboardWrite> writes) {
        // One writer at a time for each experience, taken in the order of ids: rows then cannot deadlock.
        jdbc.queryForList("select pg_advisory_xact_lock(?)", experienceId.getLeastSignificantBits());
        Set<String> fields = new HashSet<>(jdbc.queryForList(
                "select field from leaderboard_field where experience_id = ?", String.class, experienceId));
        List<Object[]> rows = new ArrayList<>();
        for (LeaderboardWrite write : writes) {
            String field = HostText.name(write.field());
            if (fields.size() < MAX_FIELDS && fields.add(field)) {
                jdbc.update("insert into leaderboard_field values (?, ?)", experienceId, field);
            }
            if (fields.contains(field)) {
                rows.add(new Object[] {
                    experienceId,
                    field,
                    HostText.name(write.user()),
                    HostText.name(write.playerName()),
                    Math.clamp(write.value(), -MAX_VALUE, MAX_VALUE),
                    write.mode().name(),
                    -MAX_VALUE,
                    MAX_VALUE
                });
            }
        }
        jdbc.batchUpdate("""
                insert into leaderboard_value as old values (?, ?, ?, ?, ?)
                on conflict (experience_id, user_id, field) do update set player_name = excluded.player_name, value = case ?
                    when 'SET' then excluded.value
                    when 'MAX' then greatest(old.value, excluded.value)
                    else least(greatest(old.value + excluded.value, ?), ?) end""", rows);
    }
}
