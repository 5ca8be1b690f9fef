package dev.tickhost.api.logs;

import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes the lines of deleted matches, which no foreign key takes with them. */
@Component
class AbandonedLogs {
    private static final int DELETE_BATCH = 20_000;

    private final JdbcTemplate jdbc;

    AbandonedLogs(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** In batches, so that no transaction is long. Nodes that do this at the same time only repeat each other. */
    @Scheduled(initialDelayString = "1m", fixedDelayString = "1m")
    void deleteLines() {
        for (UUID id : jdbc.queryForList("select match_id from abandoned_log", UUID.class)) {
            int deleted;
            do {
                deleted = jdbc.update(
                        "delete from log_line where match_id = ? and seq < (select min(seq) + ? from log_line where match_id = ?)",
                        id,
                        DELETE_BATCH,
                        id);
            } while (deleted > 0);
            jdbc.update(
                    "delete from abandoned_log where match_id = ? and not exists (select from log_line where match_id = ?)",
                    id,
                    id);
        }
    }
}
