package dev.tickhost.easel;

import static dev.tickhost.easel.Game.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.match.MatchConfig;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    @Test
    void behaviorsChildrenBodiesAndSpritesAllEndWithTheEntity() {
        try (Game game = new Game("""
                const parent = spawn();
                const child = parent.subspawn().body();
                child.collider({ shape: Circle(1) });
                child.sprite({ shape: Circle(1) });
                child.on(Tick, () => log('child', queryAll(vec(0, 0)).length));
                await Tick(2);
                parent.expire();
                await Tick;
                log(child.alive, queryAll(vec(0, 0)).length);
                """)) {
            assertThat(game.run(1).frame().changed()).containsKeys("s1", "p2");
            assertThat(game.run(3).frame().removed()).containsExactlyInAnyOrder("s1", "p2");
            assertThat(game.output()).containsExactly("1 Tick: child 1", "2 Tick: child 1", "3 Tick: false 0");
        }
    }

    @Test
    void despawnDoesNotWaitForTheReap() {
        assertThat(output(1, """
                const e = spawn();
                World.once(Tick, () => { e.despawn(); e.despawn(); e.expire() });
                e.on(Tick, () => log('still here'));
                e.on(BeforeDespawn, () => log('going'));
                """)).containsExactly("1 Tick: going");
    }

    @Test
    void aParentIsWarnedBeforeItsChildrenAndRemovedAfterThem() {
        assertThat(output(1, """
                const parent = ball(7, 0);
                parent.on(BeforeDespawn, () => log('parent', parent.children.length));
                for (const name of ['a', 'b']) parent.subspawn().on(BeforeDespawn, () => log(name, parent.pos.x));
                parent.expire();
                """))
                .containsExactly("1 BeforeDespawn: parent 2", "1 BeforeDespawn: a 7", "1 BeforeDespawn: b 7");
    }

    @Test
    void whatExpiresDuringTheReapGoesInTheSameReap() {
        assertThat(output(1, """
                const first = spawn(), second = spawn();
                first.on(BeforeDespawn, () => second.expire());
                second.on(BeforeDespawn, () => log('second'));
                first.expire();
                """)).containsExactly("1 BeforeDespawn: second");
    }

    @Test
    void aWaitInsideBeforeDespawnNeverEnds() {
        assertThat(output(3, """
                spawn(async (e) => { e.expire(2); await BeforeDespawn; log('going'); await Tick; log('ghost') });
                """)).containsExactly("2 BeforeDespawn: going");
    }

    @Test
    void aVeryLongChainOfChildrenDespawns() {
        assertThat(output(1, """
                const root = spawn();
                let last = root;
                for (let i = 0; i < 10000; i++) last = last.subspawn();
                root.expire();
                await AfterReap;
                log(last.alive, World.children.length);
                """)).containsExactly("1 AfterReap: false 0");
    }

    @Test
    void despawnedEntitiesLeaveNothingBehindInMemory() {
        try (Game game = new Game("""
                const Never = signal();
                World.on(Tick, () => {
                    for (let i = 0; i < 10; i++) {
                        const e = ball(3 * i, 0);
                        e.sprite({ shape: Circle(1) });
                        e.on(Never(World), () => {});
                        e.on('named', BeforeCollide, () => e.pos);
                        e.once(Tick('30m'), () => {});
                        e.expire(2);
                    }
                });
                """, MatchConfig.DEFAULT.withBudgets(new Budgets(60_000, 50, 5_000, 4 << 20)))) {
            assertThat(game.run(1500).output()).isEmpty();
        }
    }
}
