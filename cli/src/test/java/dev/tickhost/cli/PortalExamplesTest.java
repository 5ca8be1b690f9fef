package dev.tickhost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PortalExamplesTest {
    private static Invocation simulate(String example, int seconds) {
        Path folder = Path.of(System.getProperty("tickhost.checkout"), "examples", example);
        return Invocation.of("simulate", folder, "--json", "--churn", "--players", 32, "--seconds", seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "conquest"})
    void theModePlaysToAWinnerBeforeItsTimeLimitWithNothingToWarnOf(String example) {
        Invocation run = simulate(example, 590);
        assertThat(run.summary().get("winner")).isIn("1", "2");
        assertThat(run.records())
                .filteredOn(line -> "log".equals(line.get("type")))
                .allMatch(line -> "info".equals(line.get("level")));
    }

    @Test
    void theRunawayScriptIsDisabledAndItsMatchPlaysOn() {
        assertThat(simulate("runaway", 10).summary())
                .containsEntry("disabledFor", "time")
                .containsEntry("ticks", 300);
    }
}
