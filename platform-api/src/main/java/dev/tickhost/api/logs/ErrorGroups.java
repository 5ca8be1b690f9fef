package dev.tickhost.api.logs;

import dev.tickhost.api.matches.HostText;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.protocol.ErrorGroup;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** A match's distinct errors, each with its count. */
@Service
public class ErrorGroups implements ReportSink {
    private static final int MAX_ID = 2_048;

    private final JdbcTemplate jdbc;

    ErrorGroups(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** A group as it stood at one revision of its match's errors. */
    public record Revised(long revision, ErrorGroup group) {}

    /** Most frequent first. */
    public List<ErrorGroup> of(UUID matchId) {
        return jdbc.query(
                "select * from error_group where match_id = ? order by count desc, id",
                (row, _) -> group(row),
                matchId);
    }

    public List<Revised> changedAfter(UUID matchId, long revision, int limit) {
        return jdbc.query(
                "select * from error_group where match_id = ? and revision > ? order by revision limit ?",
                (row, _) -> new Revised(row.getLong("revision"), group(row)),
                matchId,
                revision,
                limit);
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        List<Object[]> rows = new ArrayList<>();
        for (ReportedMatch match : matches) {
            for (ErrorGroup group : match.report().errors()) {
                if (group.id() >= 0 && group.id() <= MAX_ID) {
                    rows.add(new Object[] {
                        match.id(),
                        group.id(),
                        ++match.tally().errorRevision,
                        HostText.name(group.level()),
                        HostText.sentence(group.message()),
                        Stacks.join(group.stack()),
                        group.count(),
                        group.firstTick(),
                        group.lastTick()
                    });
                }
            }
        }
        jdbc.batchUpdate("""
                insert into error_group as old values (?, ?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (match_id, id) do update
                set revision = excluded.revision, count = excluded.count, last_tick = excluded.last_tick
                where excluded.count > old.count""", rows);
    }

    private static ErrorGroup group(ResultSet row) throws SQLException {
        return new ErrorGroup(
                row.getInt("id"),
                row.getString("level"),
                row.getString("message"),
                Stacks.split(row.getString("stack")),
                row.getLong("count"),
                row.getLong("first_tick"),
                row.getLong("last_tick"));
    }
}
