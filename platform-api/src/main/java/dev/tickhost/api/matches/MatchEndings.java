package dev.tickhost.api.matches;

import dev.tickhost.api.notifications.Notifications;
import dev.tickhost.protocol.MatchResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The only code that finishes a match, so that a result is written once. */
@Service
@Transactional
public class MatchEndings {
    private final JdbcClient jdbc;
    private final Notifications notifications;
    private final ApplicationEventPublisher events;

    MatchEndings(JdbcClient jdbc, Notifications notifications, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.notifications = notifications;
        this.events = events;
    }

    private record Overdue(
            UUID id, boolean queued, @Nullable String stopRequest) {}

    /** Marks every match of the runner as lost. */
    public void loseAllOf(UUID runnerId, String reason) {
        jdbc.sql("select id from match where runner_id = ? and" + MatchState.IS_PLACED
                        + "order by id for no key update")
                .param(runnerId)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list()
                .forEach(id -> finish(id, new MatchResult(true, reason, null)));
    }

    /** Finishes what waited too long in the queue, and what its runner failed to end. The runner is refused from then on. */
    public void finishOverdue() {
        jdbc.sql("select id, state = 'queued' as queued, stop_request from match where overdue_at < now() and"
                        + MatchState.IS_UNFINISHED + "for no key update skip locked")
                .query(new DataClassRowMapper<>(Overdue.class))
                .list()
                .forEach(match -> finish(match.id(), new MatchResult(false, explain(match), null)));
    }

    private static String explain(Overdue match) {
        return match.queued()
                ? "No runner took the match in time."
                : Objects.requireNonNullElse(match.stopRequest(), "The match reached its maximum length.");
    }

    /** Does nothing to a match that has already finished. */
    void finish(UUID id, MatchResult result) {
        MatchState state = result.lost() ? MatchState.LOST : MatchState.ENDED;
        String reason = HostText.sentence(result.reason());
        Optional<Boolean> original = jdbc.sql("""
                        update match set state = :state, reason = :reason, summary = :summary, ended_at = now(),
                            incident_at = case when :lost then now() else incident_at end
                        where id = :id and""" + MatchState.IS_UNFINISHED + "returning" + MatchState.IS_ORIGINAL)
                .param("state", state.label())
                .param("reason", reason)
                .param("summary", HostText.document(result.summaryJson()))
                .param("lost", result.lost())
                .param("id", id)
                .query(Boolean.class)
                .optional();
        if (original.isPresent()) {
            if (original.get()) {
                events.publishEvent(new MatchFinished(id, state, reason));
            }
            notifications.publish(List.of(id));
        }
    }
}
