package dev.tickhost.easel;

import static dev.tickhost.easel.Game.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.Summary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AwaitingTicksTest {
    @Test
    void aGameRunsAtSixtyTicksASecondWhateverWasAsked() {
        try (Game game = new Game("", MatchConfig.DEFAULT.withTickRate(30, false))) {
            Summary summary = game.run(120).summary();
            assertThat(summary.tickRate()).isEqualTo(60);
            assertThat(summary.seconds()).isEqualTo(2);
        }
    }

    @Test
    void logicAndRenderingBothRunSixtyTimesASecond() {
        assertThat(output(60, """
                let logic = 0, rendering = 0;
                const start = Date.now();
                World.on(Tick, () => { logic++ });
                World.on(Paint, () => { if (++rendering === 60) log(logic, Date.now() - start) });
                """)).containsExactly("60 Paint: 60 1000");
    }

    @Test
    void tickWithoutAnIntervalWaitsForTheNextTick() {
        assertThat(output(5, "log(await Tick); log(await Tick()); log(await Tick, Tick.now);"))
                .containsExactly("1 Tick: 1", "2 Tick: 2", "3 Tick: 3 3");
    }

    @Test
    void tickWithANumberWaitsForThatManyTicks() {
        assertThat(output(30, "log(await Tick(10)); log(await Tick(10));"))
                .containsExactly("10 Tick: 10", "20 Tick: 20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '5s'    | 300
            '0.1s'  | 6
            '250ms' | 15
            '1ms'   | 1
            '0.1m'  | 360
            0       | 1
            2.5     | 3
            """)
    void durationsAreSixtyTicksToTheSecondRoundedUp(String duration, int ticks) {
        assertThat(output(400, "await Tick(" + duration + "); log('done')")).containsExactly(ticks + " Tick: done");
    }

    @Test
    void otherPhasesCanBeAwaitedToo() {
        assertThat(output(9, "await BeforePhysics; log('a'); await Paint; log('b'); await Paint(3); log('c');"))
                .containsExactly("1 BeforePhysics: a", "1 Paint: b", "4 Paint: c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BeforeTick",
                "BeforePhysics",
                "AfterPhysics",
                "Tick",
                "BeforeReap",
                "AfterReap",
                "AfterTick",
                "Paint"
            })
    void aWaitThatStartsDuringAPhaseEndsAtItsNextFiring(String phase) {
        assertThat(output(2, "for (;;) log(await " + phase + ")"))
                .containsExactly("1 " + phase + ": 1", "2 " + phase + ": 2");
    }

    @Test
    void anIntervalCountsFiringsSoOneThatStartsBeforeThePhaseCountsThisTick() {
        assertThat(output(9, "await BeforeTick; await Tick(3); log('a'); await Paint; await Tick(3); log('b');"))
                .containsExactly("3 Tick: a", "6 Tick: b");
    }

    @Test
    void waitsThatEndTogetherResumeOldestFirst() {
        assertThat(output(3, """
                spawn(async () => { await Tick; await Tick; await Tick; log('third') });
                spawn(async () => { await Tick; await Tick(2); log('second') });
                spawn(async () => { await Tick(3); log('first') });
                """)).containsExactly("3 Tick: first", "3 Tick: second", "3 Tick: third");
    }

    @Test
    void continuationsDrainAfterEachDelivery() {
        assertThat(output(1, """
                spawn(async () => { await Tick; await null; await null; log('first') });
                spawn(async () => { await Tick; log('second') });
                """)).containsExactly("1 Tick: first", "1 Tick: second");
    }

    @Test
    void hooksWorkWithPromiseCombinators() {
        assertThat(output(9, """
                log(await Promise.race([Tick(7), Tick(2)]));
                log(await Promise.all([Paint, Tick(2)]));
                log(await Tick.then((tick) => tick * 10));
                const early = Tick.then((tick) => tick);
                await Tick.then(() => { throw 'thrown' }).then(undefined, log);
                log(await early);
                """))
                .containsExactly("2 Tick: 2", "4 Tick: 2,4", "5 Tick: 50", "6 Tick: thrown", "6 Tick: 6");
    }

    @Test
    void anErrorAfterATopLevelAwaitIsLoggedOnceAndTheRestRunsOn() {
        try (Game game = new Game("World.once(Tick(3), () => log('on'));\nawait Tick; throw new Error('late');")) {
            assertThat(game.run(3).printed()).containsExactly("3 Tick: on");
            assertThat(game.errors()).extracting(LogRecord::message).containsExactly("Error: late");
            assertThat(game.summary().errors()).isEqualTo(1);
        }
    }
}
