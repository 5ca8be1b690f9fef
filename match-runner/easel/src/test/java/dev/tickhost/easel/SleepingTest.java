package dev.tickhost.easel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.match.MatchConfig;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SleepingTest {
    private static final int MINUTE = 3600;
    private static final String COUNT_TICKS = "World.on(Tick, () => {});";

    @Test
    void afterAMinuteWithoutInputTicksAreNotProcessed() {
        try (Game game = new Game(COUNT_TICKS)) {
            assertThat(game.run(MINUTE - 1).sleeping()).isFalse();
            assertThat(game.run(1).sleeping()).isTrue();
            assertThat(game.health.getLast().sleeping()).isTrue();
            assertThat(game.run(MINUTE).summary().events()).containsEntry("Tick", (long) MINUTE);
        }
    }

    @Test
    void aNewInputStartsTheTickingAgainForAnotherMinute() {
        try (Game game = new Game("World.on(ButtonDown, ({ key }) => log(key))")) {
            game.join("a").run(2 * MINUTE).act("a", "buttonDown", "KeyW").run(MINUTE);
            assertThat(game.output()).containsExactly("7201 ButtonDown: KeyW");
            assertThat(game.sleeping()).isFalse();
            assertThat(game.run(1).sleeping()).isTrue();
        }
    }

    @Test
    void waitsThatFellDueInTheSleepRunLateOnWakingInTheOrderThatTheyFellDue() {
        try (Game game = new Game("""
                for (const time of ['90s', '70s', '150s']) World.once(Tick(time), () => log(time));
                await PlayerJoined;
                await Tick(5);
                log('after');
                """)) {
            assertThat(game.run(2 * MINUTE).output()).isEmpty();
            assertThat(game.join("a").run(MINUTE).output())
                    .containsExactly("7201 Tick: 70s", "7201 Tick: 90s", "7206 Tick: after", "9000 Tick: 150s");
        }
    }

    @Test
    void aSleepingGameCostsNoScriptCallsAndNoPhysics() {
        try (Game game = new Game("const e = ball(0, 0, vec(1, 0)); await PlayerJoined; log(Math.round(e.pos.x))")) {
            Map<String, Long> fired = game.run(MINUTE).summary().events();
            assertThat(game.run(10 * MINUTE).summary().events()).isEqualTo(fired);
            assertThat(game.join("a").run(1).output()).containsExactly("39601 PlayerJoined: 60");
        }
    }

    @Test
    void evenMovingThePointerCountsAsInput() {
        try (Game game = new Game(COUNT_TICKS)) {
            game.join("a").run(MINUTE - 1).point("a", 1, 1).run(MINUTE - 1);
            assertThat(game.sleeping()).isFalse();
            assertThat(game.run(10).sleeping()).isTrue();
            assertThat(game.point("a", 2, 2).run(1).sleeping()).isFalse();
        }
    }

    @Test
    void aGameThatPollsItsLeaderboardStillSleeps() {
        try (Game game = new Game("for (;;) await FetchLeaderboard('wins')")) {
            int fetches = game.run(MINUTE + 1).requests.size();
            assertThat(game.sleeping()).isTrue();
            assertThat(game.run(MINUTE).requests).hasSize(fetches);
            assertThat(game.join("a").run(30).requests).hasSizeGreaterThan(fetches);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void simulatedPlayersKeepAGameAwakeUnlessTheyAreIdle(boolean idle) {
        try (Game game = new Game("", MatchConfig.DEFAULT.withPlayers(1, idle, false))) {
            assertThat(game.run(MINUTE + 10).sleeping()).isEqualTo(idle);
        }
    }
}
