package dev.tickhost.api.matches;

import dev.tickhost.api.accounts.StorageUse;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What an account's logs and recordings take up. */
@Component
class MatchStorage implements StorageUse {
    private final JdbcClient jdbc;

    MatchStorage(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public long bytesOf(UUID accountId) {
        return jdbc.sql("select coalesce(sum(log_bytes + recording_bytes), 0) from match where owner_id = ?")
                .param(accountId)
                .query(Long.class)
                .single();
    }
}
