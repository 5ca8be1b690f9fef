package dev.tickhost.easel;

import static dev.tickhost.easel.Game.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.log.LogRecord;
import org.junit.jupiter.api.Test;

class BehaviorsTest {
    @Test
    void aNewBehaviorsLaterWaitIsStillItsOwnAndNotItsStarters() {
        assertThat(output(3, """
                const e = spawn(async () => {
                    Paint.then(() => {});
                    await null;
                    await Tick;
                    log('outlived its entity');
                });
                e.despawn();
                World.once(Tick(2), () => log('done'));
                """)).containsExactly("2 Tick: done");
    }

    @Test
    void aNewBehaviorRunsBeforeItsCreatorsNextLine() {
        assertThat(output(1, "spawn(() => log('child')); log('creator')"))
                .containsExactly("0 load: child", "0 load: creator");
    }

    @Test
    void onIsALoopThatMissesEventsWhileItsBlockWaits() {
        assertThat(output(8, "World.on(Tick, async (tick) => { log(tick); await Tick(2) })"))
                .containsExactly("1 Tick: 1", "4 Tick: 4", "7 Tick: 7");
    }

    @Test
    void onceRunsOneTimeAndWithRunsFirstAndThenEachTime() {
        assertThat(output(4, "World.once(Tick, () => log('once')); World.with(Tick(2), (t) => log('with', t))"))
                .containsExactly("0 load: with ", "1 Tick: once", "2 Tick: with 2", "4 Tick: with 4");
    }

    @Test
    void aBlockBreaksItsLoopByCancellingIt() {
        assertThat(output(5, "World.on(Tick, (tick, loop) => { log(tick); if (tick === 2) loop.cancel() })"))
                .containsExactly("1 Tick: 1", "2 Tick: 2");
    }

    @Test
    void aNameReplacesAndCancels() {
        assertThat(output(5, """
                World.on('job', Tick, () => log('old'));
                await Paint;
                World.behavior('job', async () => { for (;;) { await Tick; log('new') } });
                await Paint;
                World.cancel('job');
                """)).containsExactly("1 Tick: old", "2 Tick: new");
    }

    @Test
    void aBehaviorCancelledEarlierInThePhaseDoesNotRun() {
        assertThat(output(1, """
                World.once(Tick, () => World.cancel('late'));
                World.once('late', Tick, () => log('ran'));
                """)).isEmpty();
    }

    @Test
    void aBehaviorOutlivesTheOneThatStartedIt() {
        assertThat(output(3, """
                World.behavior('outer', () => { World.once(Tick(3), () => log('inner')) });
                World.cancel('outer');
                """)).containsExactly("3 Tick: inner");
    }

    @Test
    void aBareWaitEndsWithItsEntityEvenInAHelperOrAfterOtherPromises() {
        assertThat(output(4, """
                const loop = async (name) => { for (;;) { await Tick; log(name) } };
                const hops = async (n) => { while (n--) await null };
                await Paint;
                const doomed = spawn(async () => {
                    spawn(async () => { await hops(7); await loop('kept') });
                    await hops(3);
                    await loop('doomed');
                });
                await hops(5);
                await Paint;
                doomed.despawn();
                await Paint;
                log('top');
                """))
                .containsExactlyInAnyOrder(
                        "2 Tick: doomed", "2 Tick: kept", "3 Tick: kept", "3 Paint: top", "4 Tick: kept");
    }

    @Test
    void anErrorEndsOneRunOfABlockButNotItsLoopItsCreatorOrItsNeighbours() {
        try (Game game = new Game("""
                spawn(() => { throw new Error('start') });
                World.on(Tick, () => { throw new Error('plain') });
                World.on(Tick, async () => { throw new Error('async') });
                World.on(Tick, () => log('fine'));
                """)) {
            assertThat(game.run(2).printed()).containsExactly("1 Tick: fine", "2 Tick: fine");
            assertThat(game.errors())
                    .extracting(LogRecord::message)
                    .containsExactly("Error: start", "Error: plain", "Error: async");
            assertThat(game.errors().get(1).stack()).singleElement().asString().contains("main:2:");
            assertThat(game.summary().errors()).isEqualTo(5);
        }
    }

    @Test
    void signalsReachTheirTargetInOrderOnceTheSenderHasFinished() {
        assertThat(output(1, """
                const Hit = signal();
                const target = spawn((e) => { e.on(Hit, async (damage) => log('own', damage)) });
                spawn((e) => { e.on(Hit, () => log('bystander')) });
                World.once(Hit(target), (damage) => log('watcher', damage));
                World.once(Tick, () => { Hit.send(target, 1); Hit.send(target, 2); log('sent') });
                World.once(Tick, () => log('next'));
                """))
                .containsExactly("1 Tick: sent", "1 Tick: own 1", "1 Tick: watcher 1", "1 Tick: own 2", "1 Tick: next");
    }

    @Test
    void aSignalFromTopLevelCodeArrivesBeforeTheFirstTick() {
        assertThat(output(1, "const Go = signal(); World.once(Go, log); Go.send(World, 'now')"))
                .singleElement()
                .asString()
                .startsWith("0 load: now");
    }

    @Test
    void aPropFiresOnlyWhenItChanges() {
        assertThat(output(3, """
                const score = prop(0);
                World.with(score, () => log(score.value));
                await Tick; score.value = 0;
                await Tick; score.value++;
                """)).containsExactly("0 load: 0", "2 Tick: 1");
    }
}
