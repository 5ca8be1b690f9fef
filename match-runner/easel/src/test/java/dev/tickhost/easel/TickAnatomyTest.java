package dev.tickhost.easel;

import static dev.tickhost.easel.Game.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.easel.paint.Items;
import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickAnatomyTest {
    @Test
    void everyHookFiresInTheSpecifiedOrder() {
        try (Game game = new Game("""
                const hooks = { Paint, AfterTick, AfterReap, BeforeReap, FetchLeaderboard, BeforePlayerLeave, PlayerJoined,
                    Pressed, ButtonUp, ButtonDown, Tick, AfterPhysics, BeforePhysics, Pointer, BeforeTick };
                World.button({ text: 'Go' });
                const sensor = ball(0, 0, undefined, { isSensor: true });
                const leaving = ball(0, 0), coming = ball(9, 0), doomed = spawn();
                FetchLeaderboard('wins');
                await Paint;
                for (const [name, hook] of Object.entries(hooks)) World.once(hook, () => log(name));
                sensor.once(AfterCollide, () => log('AfterCollide'));
                sensor.once(BeforeCollide, () => log('BeforeCollide'));
                doomed.once(BeforeDespawn, () => log('BeforeDespawn'));
                leaving.pos = vec(-9, 0);
                coming.pos = vec(0, 0);
                doomed.expire();
                """)) {
            game.join("a").run(1);
            game.act("a", "buttonDown", "KeyA").act("a", "buttonUp", "KeyA").act("a", "press", "s1");
            game.join("b").offer(new MatchInput.Leave("b")).point("a", 1, 2).run(1);
            String order = "BeforeTick Pointer BeforePhysics BeforeCollide AfterCollide AfterPhysics Tick"
                    + " FetchLeaderboard ButtonDown ButtonUp Pressed PlayerJoined BeforePlayerLeave"
                    + " BeforeReap BeforeDespawn AfterReap AfterTick Paint";
            assertThat(game.output())
                    .isEqualTo(List.of(order.split(" ", -1)).stream()
                            .map(hook -> "2 " + hook + ": " + hook)
                            .toList());
        }
    }

    @Test
    void beforeTickComesFirstBeforeAnyInputShows() {
        try (Game game =
                new Game("const p = await PlayerJoined; await BeforeTick; log(p.pointer, p.isButtonDown('KeyA'))")) {
            game.join("a")
                    .run(1)
                    .point("a", 1, 2)
                    .act("a", "buttonDown", "KeyA")
                    .run(1);
            assertThat(game.output()).containsExactly("2 BeforeTick:  false");
        }
    }

    @Test
    void pointerFiresOnlyWithANewPositionAndOnlyWithTheLatest() {
        try (Game game = new Game("World.on(Pointer, ({ player, pos }) => log(player.userId, pos))")) {
            game.join("a").run(1).point("a", 1, 1).point("a", 3, 4).run(2);
            game.point("a", 3, 4).run(1).point("a", 5, 4).run(1);
            assertThat(game.output()).containsExactly("2 Pointer: a (3, 4)", "5 Pointer: a (5, 4)");
        }
    }

    @Test
    void pointerIsEarlyEnoughToMoveAPlayerInTheSameTick() {
        try (Game game = new Game("""
                const e = ball(0, 0);
                e.velocity = (await Pointer).pos.times(60);
                await AfterPhysics;
                log(e.pos);
                """)) {
            assertThat(game.join("a").run(1).point("a", 2, 0).run(1).output())
                    .containsExactly("2 AfterPhysics: (2, 0)");
        }
    }

    @Test
    void physicsIsCalculatedBetweenBeforePhysicsAndAfterPhysics() {
        assertThat(output(1, """
                const e = ball(0, 0, vec(60, 0));
                await BeforePhysics; log(e.pos);
                await AfterPhysics; log(e.pos);
                """)).containsExactly("1 BeforePhysics: (0, 0)", "1 AfterPhysics: (1, 0)");
    }

    @Test
    void beforeCollideAndAfterCollideBothFollowThePhysics() {
        assertThat(output(9, """
                const e = ball(-3.5, 0, vec(60, 0)), gate = ball(0, 0, undefined, { isSensor: true });
                e.on(BeforeCollide, (other) => log(other === gate, e.pos));
                e.on(AfterCollide, (other) => log(other === gate, e.pos));
                """)).containsExactly("2 BeforeCollide: true (-1.5, 0)", "6 AfterCollide: true (2.5, 0)");
    }

    @Test
    void afterPhysicsHasHeardEveryCollisionAndTickFollowsIt() {
        assertThat(output(1, """
                const e = ball(0, 0); ball(1, 0); ball(-1, 0);
                await AfterPhysics; log(e.touching.length);
                await Tick; log('logic');
                """)).containsExactly("1 AfterPhysics: 2", "1 Tick: logic");
    }

    @Test
    void inputsAreProcessedAfterTickSoAKeyFirstMovesABodyInTheNextTick() {
        try (Game game = new Game("""
                const e = ball(0, 0);
                World.once(ButtonDown, () => { log('down'); e.velocity = vec(60, 0) });
                World.on(Tick, () => log(e.pos.x));
                """)) {
            assertThat(game.join("a").act("a", "buttonDown", "Space").run(2).output())
                    .containsExactly("1 Tick: 0", "1 ButtonDown: down", "2 Tick: 1");
        }
    }

    @Test
    void anEntityExpiredInBeforeReapIsDespawnedInThatTick() {
        assertThat(output(1, """
                const e = spawn();
                await BeforeReap; e.expire(); log(World.children.length);
                await AfterReap; log(World.children.length);
                """)).containsExactly("1 BeforeReap: 1", "1 AfterReap: 0");
    }

    @Test
    void expiredEntitiesGetBeforeDespawnFirstWhileTheyAreStillWhole() {
        assertThat(output(2, """
                const e = ball(3, 4);
                e.on(Tick, () => log('alive:', e.alive));
                e.on(BeforeDespawn, () => log(e.pos));
                e.on(AfterReap, () => log('too late'));
                await BeforeTick;
                e.expire();
                """)).containsExactly("1 Tick: alive: false", "1 BeforeDespawn: (3, 4)");
    }

    @Test
    void anEntityExpiredInAfterReapOrAfterTickLastsUntilTheNextReap() {
        assertThat(output(2, """
                for (const phase of [AfterReap, AfterTick]) spawn((e) => {
                    e.once(phase, () => e.expire());
                    e.once(BeforeDespawn, () => log('gone'));
                });
                """)).containsExactly("2 BeforeDespawn: gone", "2 BeforeDespawn: gone");
    }

    @Test
    void paintIsLastSoViewersSeeTheFinalStateOfTheTick() {
        try (Game game = new Game("""
                let state = 'early';
                World.on(Paint, () => { World.text({ key: 'state', text: state }) });
                World.on(AfterTick, () => { state = 'final' });
                """)) {
            assertThat(game.run(1).frame().changed().values())
                    .extracting(Scene.Item::value)
                    .filteredOn(Items.Text.class::isInstance)
                    .extracting("text")
                    .containsExactly("final");
        }
    }
}
