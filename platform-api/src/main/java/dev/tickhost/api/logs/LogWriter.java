package dev.tickhost.api.logs;

import dev.tickhost.api.matches.HostText;
import dev.tickhost.api.matches.MatchFinished;
import dev.tickhost.api.matches.MatchSettings;
import dev.tickhost.api.matches.MatchState;
import dev.tickhost.api.matches.ReportSink;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.api.matches.Tally;
import dev.tickhost.protocol.LogLine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.ByteBufUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Stores each log line once. A match's lines go in as one statement, and all the statements in one round trip. */
@Component
class LogWriter implements ReportSink {
    private static final String INSERT = """
            insert into log_line select ?, * from unnest(
                ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])""";

    /** About what a row and its index entry take up besides their text. */
    private static final int BYTES_PER_LINE = 128;

    /** Far more lines than a match can have, and far from overflow. */
    private static final long MAX_SEQ = 1L << 40;

    /** Adding up an account's storage costs too much to do for every report. */
    private static final int BYTES_PER_QUOTA_CHECK = 256 << 10;

    private final JdbcTemplate jdbc;
    private final long maxBytes;
    private final Counter stored;

    LogWriter(JdbcTemplate jdbc, MatchSettings settings, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.maxBytes = settings.maxLog().toBytes();
        this.stored = Counter.builder("tickhost.log.lines")
                .description("Log lines that this node took in")
                .register(meters);
    }

    @Override
    public void store(List<ReportedMatch> matches) {
        List<Object[]> statements = new ArrayList<>();
        for (ReportedMatch match : matches) {
            List<LogLine> lines = admit(match);
            if (!lines.isEmpty()) {
                stored.increment(lines.size());
                statements.add(new Object[] {
                    match.id(),
                    lines.stream().mapToLong(LogLine::seq).toArray(),
                    lines.stream().mapToLong(LogLine::tick).toArray(),
                    column(lines, line -> HostText.name(line.stage())),
                    column(lines, line -> LogRecord.LEVELS.contains(line.level()) ? line.level() : "info"),
                    column(lines, line -> line.source().equals("engine") ? "engine" : "script"),
                    column(lines, line -> HostText.sentence(line.message())),
                    column(lines, line -> Stacks.join(line.stack()))
                });
            }
        }
        jdbc.batchUpdate(INSERT, statements);
    }

    private List<LogLine> admit(ReportedMatch match) {
        Tally tally = match.tally();
        long bytesBefore = tally.logBytes;
        List<LogLine> admitted = new ArrayList<>(match.report().logs().size());
        for (LogLine line : match.report().logs()) {
            if (line.seq() > tally.lastLogSeq && line.seq() < MAX_SEQ && isOpen(tally)) {
                tally.lastLogSeq = line.seq();
                tally.logBytes += BYTES_PER_LINE
                        + ByteBufUtil.utf8Bytes(line.message())
                        + Stacks.join(line.stack()).length();
                admitted.add(
                        isOpen(tally)
                                ? line
                                : lastLine(
                                        line.seq(),
                                        line,
                                        "The log has reached its limit of " + (maxBytes >> 20) + " MiB."));
            }
        }
        if (isOpen(tally)
                && tally.logBytes / BYTES_PER_QUOTA_CHECK > bytesBefore / BYTES_PER_QUOTA_CHECK
                && !match.storage().take(tally.logBytes - bytesBefore)) {
            tally.logOverQuota = true;
            admitted.add(lastLine(++tally.lastLogSeq, admitted.getLast(), "The account's storage quota is used up."));
        }
        return admitted;
    }

    private boolean isOpen(Tally tally) {
        return tally.logBytes <= maxBytes && !tally.logOverQuota;
    }

    private static LogLine lastLine(long seq, LogLine latest, String cause) {
        String message = cause + " Later lines are not kept; errors are still counted.";
        return new LogLine(seq, latest.tick(), latest.stage(), "warn", "engine", message, List.of());
    }

    private static String[] column(List<LogLine> lines, Function<LogLine, String> field) {
        return lines.stream().map(field).toArray(String[]::new);
    }

    /** A lost match cannot say so itself, and its log would otherwise just stop. */
    @EventListener
    void explainLoss(MatchFinished event) {
        if (event.state() == MatchState.LOST) {
            jdbc.update("""
                    with lost as (update match set last_log_seq = last_log_seq + 1 where id = ? returning id, last_log_seq, tick),
                    previous as (select tick, stage from log_line where match_id = ? order by seq desc limit 1)
                    insert into log_line
                    select id, last_log_seq, greatest(lost.tick, previous.tick), coalesce(stage, 'load'), 'error', 'engine', ?, ''
                    from lost left join previous on true""", event.matchId(), event.matchId(), "The match was lost. " + event.reason());
        }
    }
}
