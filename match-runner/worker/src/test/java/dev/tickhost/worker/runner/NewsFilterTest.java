package dev.tickhost.worker.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.worker.outbox.Outbox;
import dev.tickhost.worker.pool.MisbehaviourException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class NewsFilterTest {
    private static final UUID MATCH = new UUID(0, 1);

    private final Outbox outbox = new Outbox(MATCH, 5, 4 << 20);
    private final NewsFilter filter = new NewsFilter(outbox, () -> 0);

    @Test
    void whatAHostSaysIsRenumberedCutToSizeAndMadeFitToStore() throws MisbehaviourException {
        LogLine line =
                new LogLine(99, 1, "pre", "info", "script", "a\0" + "b".repeat(20_000), Collections.nCopies(500, "f"));
        var status = new MatchStatus(1, 30, false, 0, null, null, null, null, Map.of("1", Double.NaN, "2", 3.0));

        filter.pass(report(List.of(line), status, null));

        MatchReport passed = Objects.requireNonNull(outbox.take());
        assertThat(passed.fence()).isEqualTo(5);
        assertThat(passed.logs().getFirst().seq()).isOne();
        assertThat(passed.logs().getFirst().message()).startsWith("a\uFFFDb").hasSize(8192);
        assertThat(passed.logs().getFirst().stack()).hasSize(64);
        assertThat(Objects.requireNonNull(passed.status()).scores()).isEqualTo(Map.of("2", 3.0));
    }

    @Test
    void aHostThatIgnoresTheLogLimitIsCaught() {
        LogLine line = new LogLine(1, 1, "pre", "info", "script", "flood", List.of());

        assertThatThrownBy(() -> filter.pass(report(Collections.nCopies(9000, line), null, null)))
                .isInstanceOf(MisbehaviourException.class);
    }

    @Test
    void aDocumentMustBeOneJsonObject() {
        for (String json : List.of("{", "[]", "{}, \"injected\": 1")) {
            assertThatThrownBy(() -> filter.pass(report(List.of(), null, json)))
                    .isInstanceOf(MisbehaviourException.class);
        }
    }

    private static MatchReport report(List<LogLine> logs, @Nullable MatchStatus status, @Nullable String profile) {
        return new MatchReport(
                MATCH, 666, status, logs, List.of(), List.of(), List.of(), List.of(), List.of(), profile, null);
    }
}
