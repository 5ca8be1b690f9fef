package dev.tickhost.api.health;

import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.api.matches.Tally;
import dev.tickhost.api.matches.Verdict;
import dev.tickhost.protocol.HealthSample;
import dev.tickhost.protocol.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Stores and reads matches' health. */
@Service
public class HealthSeries implements ReportSink {
    private static final int SPARKLINE_SECONDS = 30;

    /** With the maximum length, this bounds how many rows a match can have. */
    private static final int OVERRUN_SECONDS = 120;

    /** About what a row and its index entry take up. */
    private static final int BYTES_PER_SECOND = 200;

    private final JdbcTemplate jdbc;

    HealthSeries(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Every second of the match, oldest first. */
    public List<HealthSample> of(UUID matchId) {
        return after(matchId, -1, Integer.MAX_VALUE).stream()
                .map(HealthSecond::sample)
                .toList();
    }

    public List<HealthSecond> after(UUID matchId, long second, int limit) {
        return jdbc.query(
                "select * from health_second where match_id = ? and second > ? order by second limit ?",
                (row, _) -> new HealthSecond(
                        new HealthSample(
                                row.getInt("second"),
                                row.getLong("tick"),
                                row.getInt("ticks"),
                                row.getInt("tick_rate"),
                                new Spread(
                                        row.getLong("lateness_p50"),
                                        row.getLong("lateness_p99"),
                                        row.getLong("lateness_max")),
                                new Spread(
                                        row.getLong("script_p50"),
                                        row.getLong("script_p99"),
                                        row.getLong("script_max")),
                                row.getInt("allowance_micros"),
                                row.getInt("bucket_millis"),
                                row.getLong("memory_bytes"),
                                row.getInt("players"),
                                row.getBoolean("throttled"),
                                row.getBoolean("disabled")),
                        Verdict.valueOf(row.getString("verdict"))),
                matchId,
                second,
                limit);
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        List<Object[]> rows = new ArrayList<>();
        for (ReportedMatch match : matches) {
            for (HealthSample sample : match.report().health()) {
                if (sample.second() > match.tally().lastHealthSecond
                        && sample.second() <= match.maxSeconds() + OVERRUN_SECONDS) {
                    Verdict verdict = HealthRules.judge(sample, match.budgets());
                    count(sample, verdict, match.tally());
                    rows.add(row(match.id(), sample, verdict));
                }
            }
        }
        jdbc.batchUpdate(
                "insert into health_second values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    }

    /** The match's own row keeps what the fleet overview shows, which then reads one row a match. */
    private static void count(HealthSample sample, Verdict verdict, Tally tally) {
        tally.lastHealthSecond = sample.second();
        tally.healthBytes += BYTES_PER_SECOND;
        tally.strained = verdict == Verdict.STRAINED;
        tally.latenessMicros = sample.latenessMicros();
        tally.recentScriptMicros.addLast(sample.scriptMicros().p99());
        if (tally.recentScriptMicros.size() > SPARKLINE_SECONDS) {
            tally.recentScriptMicros.removeFirst();
        }
    }

    private static Object[] row(UUID matchId, HealthSample sample, Verdict verdict) {
        Spread lateness = sample.latenessMicros();
        Spread script = sample.scriptMicros();
        return new Object[] {
            matchId,
            sample.second(),
            sample.tick(),
            sample.ticks(),
            sample.tickRate(),
            lateness.p50(),
            lateness.p99(),
            lateness.max(),
            script.p50(),
            script.p99(),
            script.max(),
            sample.allowanceMicros(),
            sample.bucketMillis(),
            sample.memoryBytes(),
            sample.players(),
            verdict.name(),
            sample.throttled(),
            sample.disabled()
        };
    }
}
