package dev.tickhost.api.recordings;

import dev.tickhost.api.matches.HostText;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Keeps each match's latest profile document. */
@Service
class Profiles implements ReportSink {
    private final JdbcTemplate jdbc;

    Profiles(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        List<Object[]> rows = new ArrayList<>();
        for (ReportedMatch match : matches) {
            String document = HostText.document(match.report().profileJson());
            if (document != null) {
                match.tally().profileRevision++;
                rows.add(new Object[] {match.id(), document});
            }
        }
        jdbc.batchUpdate(
                "insert into match_profile values (?, ?) on conflict (match_id) do update set document = excluded.document",
                rows);
    }

    Optional<String> jsonOf(UUID matchId) {
        return jdbc
                .query("select document from match_profile where match_id = ?", (row, _) -> row.getString(1), matchId)
                .stream()
                .findFirst();
    }
}
