package dev.tickhost.api.grants;

import dev.tickhost.api.security.Caller;
import dev.tickhost.api.web.Page;
import dev.tickhost.api.web.PageQuery;
import dev.tickhost.api.web.Problem;
import dev.tickhost.api.web.Row;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The stored requests for 60 Hz. An experience has at most one that is pending. */
@Component
class Requests {
    private static final String SELECT = """
            select r.*, e.name as experience_name, a.name as owner_name, v.number as version_number
            from sixty_hz_request r
            join experience e on e.id = r.experience_id
            join account a on a.id = e.owner_id
            left join experience_version v on v.id = r.version_id
            """;

    private final JdbcClient jdbc;

    Requests(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    SixtyHzRequest require(UUID id) {
        return jdbc.sql(SELECT + "where r.id = ?")
                .param(id)
                .query(Requests::read)
                .optional()
                .orElseThrow(() -> Problem.notFound("There is no such request."));
    }

    Optional<SixtyHzRequest> find(UUID experienceId, RequestState state) {
        return page(experienceId, state, new PageQuery(null, 1)).items().stream()
                .findFirst();
    }

    Page<SixtyHzRequest> page(@Nullable UUID experienceId, @Nullable RequestState state, PageQuery page) {
        String filters = (experienceId == null ? "" : " and r.experience_id = :experience")
                + (state == null ? "" : " and r.state = :state");
        return page.fetch(
                (before, limit) -> jdbc.sql(
                                SELECT + "where r.id < :before" + filters + " order by r.id desc limit :limit")
                        .param("before", before)
                        .param("experience", experienceId)
                        .param("state", String.valueOf(state))
                        .param("limit", limit.max())
                        .query(Requests::read)
                        .list(),
                SixtyHzRequest::id);
    }

    UUID add(UUID experienceId, String note, @Nullable UUID versionId, @Nullable UUID matchId) {
        UUID id = Row.newId();
        jdbc.sql("""
                        insert into sixty_hz_request (id, experience_id, state, note, version_id, match_id, created_at)
                        values (?, ?, 'PENDING', ?, ?, ?, now())""")
                .params(Arrays.asList(id, experienceId, note, versionId, matchId))
                .update();
        return id;
    }

    void remove(UUID id) {
        jdbc.sql("delete from sixty_hz_request where id = ?").param(id).update();
    }

    void decide(UUID id, RequestState state, Caller administrator, String reason) {
        jdbc.sql("update sixty_hz_request set state = ?, decided_at = now(), decided_by = ?, reason = ? where id = ?")
                .params(state.name(), administrator.name(), reason, id)
                .update();
    }

    void attach(UUID experienceId, UUID matchId, Evidence evidence) {
        jdbc.sql("update sixty_hz_request set evidence = ? where experience_id = ? and match_id = ?")
                .params(JsonMapper.shared().writeValueAsString(evidence), experienceId, matchId)
                .update();
    }

    private static SixtyHzRequest read(ResultSet row, int index) throws SQLException {
        String evidence = row.getString("evidence");
        Timestamp decidedAt = row.getTimestamp("decided_at");
        return new SixtyHzRequest(
                row.getObject("id", UUID.class),
                row.getObject("experience_id", UUID.class),
                row.getString("experience_name"),
                row.getString("owner_name"),
                RequestState.valueOf(row.getString("state")),
                row.getString("note"),
                row.getObject("version_id", UUID.class),
                row.getObject("version_number", Integer.class),
                row.getObject("match_id", UUID.class),
                evidence == null ? null : JsonMapper.shared().readValue(evidence, Evidence.class),
                row.getTimestamp("created_at").toInstant(),
                decidedAt == null ? null : decidedAt.toInstant(),
                row.getString("decided_by"),
                row.getString("reason"));
    }
}
