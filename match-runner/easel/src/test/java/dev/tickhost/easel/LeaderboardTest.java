package dev.tickhost.easel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.input.MemoryLeaderboards;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.match.MatchConfig;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class LeaderboardTest {
    @Test
    void anAnswerIsAnInputOfALaterTickSortedByItsFieldsInTurn() {
        try (Game game = new Game("""
                await AfterTick;
                players().forEach((player, i) => {
                    Leaderboard.add(player, 'wins', [1, 2, 2][i]);
                    Leaderboard.set(player, 'goals', i);
                });
                for (const { userId, name, values } of await FetchLeaderboard(['wins', 'goals'], 2)) {
                    log(userId, name, values.wins, values.goals);
                }
                """)) {
            assertThat(game.join("a").join("b").join("c").run(2).output())
                    .containsExactly("2 FetchLeaderboard: c Player c 2 2", "2 FetchLeaderboard: b Player b 2 1");
        }
    }

    @Test
    void valuesAreKeptAcrossMatchesAndCanBeWrittenAsAPlayerLeaves() {
        MemoryLeaderboards store = new MemoryLeaderboards();
        for (int visits = 1; visits <= 2; visits++) {
            try (Game game = new Game("""
                    Leaderboard.add(await BeforePlayerLeave, 'visits', 1);
                    log((await FetchLeaderboard('visits'))[0].values.visits);
                    """, MatchConfig.DEFAULT, store)) {
                assertThat(game.join("a")
                                .offer(new MatchInput.Leave("a"))
                                .run(2)
                                .output())
                        .containsExactly("2 FetchLeaderboard: " + visits);
            }
        }
    }

    @Property(tries = 40, seed = "20270104")
    void theMergedWritesOfATickComeToTheSameAsEachInTurn(
            @ForAll @Size(max = 6) List<@IntRange(min = -30, max = 30) Integer> writes) {
        StringBuilder script =
                new StringBuilder("const p = await PlayerJoined; Leaderboard.set(p, 'v', 7); await Tick;");
        int expected = 7;
        for (int value : writes) {
            int mode = Math.floorMod(value, 3);
            expected =
                    List.of(expected + value, value, Math.max(expected, value)).get(mode);
            script.append("Leaderboard.%s(p, 'v', %d);"
                    .formatted(List.of("add", "set", "max").get(mode), value));
        }
        try (Game game = new Game(script + "log((await FetchLeaderboard('v'))[0].values.v)")) {
            assertThat(game.join("a").run(3).output()).containsExactly("3 FetchLeaderboard: " + expected);
            assertThat(game.requests).hasSizeLessThanOrEqualTo(4);
        }
    }

    @Test
    void aFloodOfWritesIsPacedAndNoneIsLostWhenTheGameEnds() {
        try (Game game = new Game("""
                await Tick(30);
                for (let i = 0; i < 200; i++) {
                    await Tick;
                    for (const player of players()) Leaderboard.add(player, 'ticks', 1);
                }
                concludeGame();
                """, MatchConfig.DEFAULT.withPlayers(30, true, false))) {
            assertThat(game.run(300).requests).hasSizeLessThan(2_000);
            assertThat(game.requests.stream()
                            .mapToDouble(write -> ((StoreRequest.Write) write).value())
                            .sum())
                    .isEqualTo(30 * 200);
        }
    }

    @Test
    void equalFetchesShareARequestWhoseLimitIsCapped() {
        try (Game game =
                new Game("for (let i = 0; i < 50; i++) World.once(FetchLeaderboard('v', 1e9), () => log(i))")) {
            assertThat(game.run(2).output()).hasSize(50);
            assertThat(game.requests).containsExactly(new StoreRequest.Fetch(0, List.of("v"), 100));
        }
    }

    @Test
    void writesThatWaitTheirTurnAreSentWhenTheMatchIsStoppedOrRunsOutOfTime() {
        String script = """
                await Tick(55);
                for (const player of players()) for (let i = 0; i < 32; i++) Leaderboard.add(player, 'f' + i, 1);
                """;
        MatchConfig crowd = MatchConfig.DEFAULT.withPlayers(40, true, false);
        try (Game stopped = new Game(script, crowd);
                Game timedOut = new Game(script, crowd.withMaxSeconds(1))) {
            assertThat(stopped.run(58).offer(new MatchInput.Stop("Enough.")).run(1).requests)
                    .hasSize(40 * 32);
            assertThat(timedOut.run(100).requests).hasSize(40 * 32);
        }
    }

    @Test
    void fetchesPastTenASecondWaitTheirTurn() {
        try (Game game = new Game("for (let i = 1; i <= 30; i++) World.once(FetchLeaderboard('v', i), () => log(i))")) {
            assertThat(game.run(61).requests).hasSize(20);
            assertThat(game.run(61).output()).hasSize(30);
        }
    }
}
