package dev.tickhost.api.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.runners.FleetFixture;
import dev.tickhost.api.runners.ReportBuilder;
import dev.tickhost.protocol.Assignment;
import dev.tickhost.protocol.ErrorGroup;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.LeaderboardWrite;
import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.MatchStatus;
import dev.tickhost.protocol.Receipt;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReportingTest extends FleetFixture {
    private final Assignment match = runner.run(creator, experience);

    @Test
    void theMatchShowsWhatItsRunnerLastSaid() {
        runner.report(ReportBuilder.of(match)
                .with(new MatchStatus(
                        90, 30, false, 8, "Too slow for 60 Hz", "time", "Used 1,004 ms", "1", Map.of("1", 17.0))));
        JsonNode shown = creator.get(path(match)).json();
        assertThat(Stream.of("tick", "script", "disabledFor", "disabledReason", "throttledReason", "winner", "verdict")
                        .map(field -> shown.required(field).asString()))
                .containsExactly("90", "disabled", "time", "Used 1,004 ms", "Too slow for 60 Hz", "1", "disabled");
        assertThat(shown.required("scores")).hasToString("{\"1\":17}");
    }

    @Test
    void aMatchSleepsAndWakesAndALateReportDoesNotTurnItBack() {
        runner.report(ReportBuilder.of(match).at(3_600, true));
        assertThat(creator.get(path(match)).at("/state")).isEqualTo("sleeping");
        runner.report(ReportBuilder.of(match).at(9_000, false));
        runner.report(ReportBuilder.of(match).at(3_600, true));
        assertThat(creator.get(path(match)).at("/state")).isEqualTo("running");
    }

    @Test
    void whatPostgresCannotHoldDoesNotHoldUpTheRestOfTheReport() {
        Assignment neighbour = runner.run(creator, experience);
        String hostile = "a\0b" + "x".repeat(20_000);
        Receipt receipt = runner.report(
                ReportBuilder.of(match)
                        .with(new MatchStatus(
                                1,
                                30,
                                false,
                                0,
                                hostile,
                                hostile,
                                hostile,
                                hostile,
                                Map.of(hostile, 1.0, "2", Double.NaN)))
                        .with(new LogLine(1, 0, hostile, hostile, hostile, hostile, List.of(hostile)))
                        .with(new LogLine(Long.MAX_VALUE, 0, "pre", "info", "script", "last", List.of()))
                        .with(new ErrorGroup(1, hostile, hostile, List.of(hostile), 1, 0, 0))
                        .with(new LeaderboardWrite(
                                1, hostile, hostile, hostile, LeaderboardWrite.Mode.ADD, Double.MAX_VALUE))
                        .with(new LeaderboardWrite(
                                2, hostile, hostile, hostile, LeaderboardWrite.Mode.ADD, Double.MAX_VALUE))
                        .with(new LeaderboardFetch(1, List.of(hostile), Integer.MAX_VALUE))
                        .profile("{\"cut")
                        .with(new MatchResult(true, hostile, "{} {}")),
                ReportBuilder.of(neighbour).lines(1, 1));

        assertThat(receipt.refused()).isEmpty();
        assertThat(creator.get(path(neighbour) + "/logs").each("message")).containsExactly("line 1");
        assertThat(creator.get(path(match) + "/logs").at("/items/0/message"))
                .startsWith("a\uFFFDb")
                .hasSize(8 * 1024);
        creator.get(path(match) + "/summary").expect(404);
        creator.get(path(match) + "/profile").expect(404);
    }
}
