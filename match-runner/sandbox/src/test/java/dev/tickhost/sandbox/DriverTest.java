package dev.tickhost.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.match.Ending;
import dev.tickhost.engine.match.MatchConfig;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DriverTest {
    @Test
    void aMatchEndsAtItsMaximumLength() {
        try (ScriptedMatch match = new ScriptedMatch("", MatchConfig.DEFAULT.withMaxSeconds(2), _ -> {})) {
            assertThat(match.run(1_000).ticks()).isEqualTo(60);
            assertThat(match.driver.finished().join().ending()).isEqualTo(Ending.TOO_LONG);
        }
    }

    @Test
    void aSleepingMatchLetsTicksPassUntilAnInput() {
        try (ScriptedMatch match = new ScriptedMatch("export function tick(n) { console.log(n); }")) {
            match.run(1);
            match.asleep = true;
            match.run(100);
            match.driver.offer(new MatchInput.Leave("someone"));
            match.run(2);
            assertThat(match.messages()).containsExactly("1", "102", "103");
        }
    }

    @Test
    void aPacedMatchWakesForAnInput() {
        try (ScriptedMatch match = new ScriptedMatch("")) {
            match.run(0);
            match.asleep = true;
            match.driver.pace(0);
            match.driver.summary();
            match.driver.offer(new MatchInput.Stop("done"));
            assertThat(match.driver
                            .finished()
                            .orTimeout(30, TimeUnit.SECONDS)
                            .join()
                            .ending())
                    .isEqualTo(Ending.STOPPED);
            assertThat(match.worldSteps).isEqualTo(1);
        }
    }

    @Test
    void aClosedDriverRefusesFurtherWork() {
        ScriptedMatch match = new ScriptedMatch("");
        match.run(1);
        match.close();
        assertThatThrownBy(match.driver.finished()::join).hasStackTraceContaining("closed");
        assertThatThrownBy(() -> match.run(1)).hasStackTraceContaining("closed");
    }
}
