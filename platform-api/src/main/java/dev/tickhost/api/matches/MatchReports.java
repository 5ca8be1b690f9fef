package dev.tickhost.api.matches;

import dev.tickhost.api.accounts.Quotas;
import dev.tickhost.api.notifications.Notifications;
import dev.tickhost.api.web.Problem;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.protocol.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.core.namedparam.SqlParameterSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Stores a runner's report in one transaction, with a fixed number of round trips however many matches it covers. */
@Service
public class MatchReports {
    private static final int MAX_SCORES = 256;
    private static final String SAVE = "update match set " + Tally.ASSIGNMENTS + " where id = :id";
    private static final String SAVE_WITH_STATUS = """
            update match set state = :state, tick = :tick, tick_rate = :rate, players = :players,
                throttled_reason = coalesce(:throttled, throttled_reason), disabled_for = :disabledFor,
                disabled_reason = :disabledReason, winner = :winner, scores = :scores,
                incident_at = case when :disabled then coalesce(incident_at, now()) end,
            """ + Tally.ASSIGNMENTS + " where id = :id";

    private final JdbcClient jdbc;
    private final NamedParameterJdbcTemplate batches;
    private final List<ReportSink> sinks;
    private final Quotas quotas;
    private final MatchEndings endings;
    private final Notifications notifications;

    MatchReports(
            JdbcClient jdbc,
            NamedParameterJdbcTemplate batches,
            List<ReportSink> sinks,
            Quotas quotas,
            MatchEndings endings,
            Notifications notifications) {
        this.jdbc = jdbc;
        this.batches = batches;
        this.sinks = sinks;
        this.quotas = quotas;
        this.endings = endings;
        this.notifications = notifications;
    }

    /** Returns the matches that were stored. The others are finished, or not this runner's under that token. */
    @Transactional
    public List<ReportedMatch> store(Report report) {
        StallGuard.arm(jdbc);
        Map<UUID, Long> storedTicks = new HashMap<>();
        List<ReportedMatch> matches = lockOwned(report, storedTicks);
        // Whatever a replay's host says, the match that it repeats has already been stored.
        List<ReportedMatch> originals =
                matches.stream().filter(match -> !match.replay()).toList();
        sinks.forEach(sink -> sink.store(originals));
        save(matches, storedTicks);
        for (ReportedMatch match : matches) {
            MatchResult result = match.report().result();
            if (result != null) {
                endings.finish(match.id(), result);
            }
        }
        notifications.publish(matches.stream().map(ReportedMatch::id).toList());
        return matches;
    }

    private List<ReportedMatch> lockOwned(Report report, Map<UUID, Long> storedTicks) {
        Map<UUID, MatchReport> byId = new HashMap<>();
        for (MatchReport match : report.matches()) {
            if (byId.put(match.matchId(), match) != null) {
                throw Problem.badRequest("A report may name a match only once.");
            }
        }
        Map<UUID, SpareStorage> storages = new HashMap<>();
        List<ReportedMatch> owned = new ArrayList<>();
        jdbc.sql("select * from match where id = any(?::uuid[]) and runner_id = ? and" + MatchState.IS_PLACED
                        + "order by id for no key update")
                .params(byId.keySet().stream().map(UUID::toString).toArray(String[]::new), report.runnerId())
                .query(row -> {
                    MatchReport match = Objects.requireNonNull(byId.get(row.getObject("id", UUID.class)));
                    if (match.fence() == row.getLong("fence")) {
                        storedTicks.put(match.matchId(), row.getLong("tick"));
                        owned.add(new ReportedMatch(
                                match,
                                row.getObject("experience_id", UUID.class),
                                row.getBoolean("qualifying"),
                                row.getObject("replay_of") != null,
                                row.getInt("max_seconds"),
                                Placement.budgets(row),
                                new Tally(row),
                                storages.computeIfAbsent(
                                        row.getObject("owner_id", UUID.class),
                                        owner -> new SpareStorage(() -> quotas.spareStorageBytes(owner)))));
                    }
                });
        return owned;
    }

    private void save(List<ReportedMatch> matches, Map<UUID, Long> storedTicks) {
        List<SqlParameterSource> withStatus = new ArrayList<>();
        List<SqlParameterSource> without = new ArrayList<>();
        for (ReportedMatch match : matches) {
            MapSqlParameterSource values = match.tally().parameters().addValue("id", match.id());
            MatchStatus status = match.report().status();
            // A report that the runner gave up on can arrive after its successor.
            if (status == null || status.tick() < storedTicks.getOrDefault(match.id(), 0L)) {
                without.add(values);
            } else {
                withStatus.add(addStatus(values, status));
            }
        }
        batches.batchUpdate(SAVE_WITH_STATUS, withStatus.toArray(SqlParameterSource[]::new));
        batches.batchUpdate(SAVE, without.toArray(SqlParameterSource[]::new));
    }

    private static MapSqlParameterSource addStatus(MapSqlParameterSource values, MatchStatus status) {
        return values.addValue("state", (status.sleeping() ? MatchState.SLEEPING : MatchState.RUNNING).label())
                .addValue("tick", status.tick())
                .addValue("rate", status.tickRate())
                .addValue("players", status.players())
                .addValue("throttled", storable(status.throttledReason()))
                .addValue("disabled", status.disabledFor() != null)
                .addValue("disabledFor", storable(status.disabledFor()))
                .addValue("disabledReason", storable(status.disabledReason()))
                .addValue("winner", storable(status.winner()))
                .addValue("scores", scoresJson(status.scores()));
    }

    private static @Nullable String storable(@Nullable String text) {
        return text == null ? null : HostText.sentence(text);
    }

    /** Whole scores are written without a fraction, and those that JSON cannot hold are left out. */
    private static String scoresJson(Map<String, Double> scores) {
        Map<String, Number> numbers = new LinkedHashMap<>();
        scores.forEach((team, score) -> {
            if (score != null && Double.isFinite(score) && numbers.size() < MAX_SCORES) {
                numbers.put(
                        HostText.name(team),
                        score == (double) score.longValue() ? (Number) score.longValue() : (Number) score);
            }
        });
        return JsonMapper.shared().writeValueAsString(numbers);
    }
}
