package dev.tickhost.worker.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class OutboxTest {
    private static final long SECOND = 1_000_000_000;

    private final AtomicLong nanos = new AtomicLong();

    @Property(tries = 200, seed = "1")
    void everyLineIsDeliveredOrCountedAndTheNumbersHaveNoGaps(@ForAll List<@IntRange(max = 60) Integer> bursts) {
        Outbox outbox = outbox(4096);
        List<LogLine> delivered = new ArrayList<>();
        for (int burst : bursts) {
            for (int i = 0; i < burst; i++) {
                outbox.log(line("script", "hello"));
            }
            delivered.addAll(logsOf(outbox));
        }

        assertThat(delivered.stream().map(LogLine::seq))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, delivered.size()).boxed().toList());
        assertThat(delivered.stream().mapToInt(OutboxTest::linesAccountedFor).sum())
                .isEqualTo(bursts.stream().mapToInt(burst -> burst).sum());
    }

    @Test
    void theResultGoesWithTheLastOfTheLogAndNothingFollows() {
        Outbox outbox = outbox(4 << 20);
        for (int i = 0; i < 100; i++) {
            outbox.log(line("script", "x".repeat(8000)));
        }
        outbox.finish(new MatchResult(false, "over", null));
        outbox.finish(new MatchResult(true, "too late", null));

        List<MatchReport> reports = reportsOf(outbox);
        outbox.log(line("script", "too late"));

        assertThat(reports).hasSizeGreaterThan(2).flatMap(MatchReport::logs).hasSize(100);
        assertThat(reports.subList(0, reports.size() - 1)).allMatch(report -> report.result() == null);
        assertThat(reports.getLast().result()).isEqualTo(new MatchResult(false, "over", null));
        assertThat(outbox.take()).isNull();
    }

    @Test
    void aRecordingEndsAtTheFirstPieceThatDoesNotFit() {
        Outbox outbox = outbox(1000);
        outbox.record(new byte[500]);
        outbox.record(new byte[500]);
        outbox.record(new byte[1]);

        List<MatchReport> reports = reportsOf(outbox);

        assertThat(reports).flatMap(MatchReport::recording).hasSize(1);
        assertThat(reports.getFirst().logs().getFirst().message()).startsWith("The recording ends here");
    }

    @Test
    void aSecondTakesAThousandLinesAndThenCountsTheRest() {
        Outbox outbox = outbox(4 << 20);
        LogRateLimit limit = new LogRateLimit(outbox, nanos::get);
        for (int i = 0; i < 1500; i++) {
            limit.log(line("script", "flood"));
        }
        limit.log(line("engine", "Script disabled"));
        nanos.addAndGet(SECOND);
        limit.log(line("script", "later"));

        List<String> messages = logsOf(outbox).stream().map(LogLine::message).toList();

        assertThat(messages).hasSize(1003).filteredOn("flood"::equals).hasSize(1000);
        assertThat(messages.get(1000)).isEqualTo("Script disabled");
        assertThat(messages.get(1001)).startsWith("500 log lines were dropped");
        assertThat(messages.get(1002)).isEqualTo("later");
    }

    @Test
    void aSecondTakes256KibibytesOfUtf8() {
        Outbox outbox = outbox(4 << 20);
        LogRateLimit limit = new LogRateLimit(outbox, nanos::get);
        for (int i = 0; i < 40; i++) {
            limit.log(line("script", "é".repeat(4096)));
        }
        nanos.addAndGet(SECOND);
        limit.countDropsIfDue();

        List<LogLine> lines = logsOf(outbox);

        assertThat(lines).hasSize(33);
        assertThat(lines.getLast().message()).startsWith("8 log lines were dropped");
    }

    private static int linesAccountedFor(LogLine line) {
        return line.source().equals("script")
                ? 1
                : Integer.parseInt(line.message().replaceAll(" .*", ""));
    }

    private static Outbox outbox(int bytes) {
        return new Outbox(new UUID(0, 1), 1, bytes);
    }

    private static LogLine line(String source, String message) {
        return new LogLine(0, 1, "pre", "info", source, message, List.of());
    }

    private static List<LogLine> logsOf(Outbox outbox) {
        return reportsOf(outbox).stream()
                .flatMap(report -> report.logs().stream())
                .toList();
    }

    private static List<MatchReport> reportsOf(Outbox outbox) {
        List<MatchReport> reports = new ArrayList<>();
        for (MatchReport report = outbox.take(); report != null; report = outbox.take()) {
            reports.add(report);
        }
        return reports;
    }
}
