package dev.tickhost.easel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.match.MatchConfig;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Properties of a crowded world whose bodies are teleported, reshaped and despawned at random, from any hook. */
class ChaosTest {
    private static final String CHAOS = """
            const pick = (items) => items[Math.floor(Math.random() * items.length)];
            const somewhere = () => vec(20 * Math.random(), 20 * Math.random());
            let all = [];
            function meddle(e) {
                if (!e?.alive) return;
                pick([
                    () => e.expire(),
                    () => e.despawn(),
                    () => { e.pos = somewhere() },
                    () => e.body({ pos: somewhere(), immovable: Math.random() < 0.3 }),
                    () => e.applyImpulse(polar(7 * Math.random(), 300)),
                    () => e.shape.remove(),
                    () => e.collider({ shape: Circle(2), isSensor: true }),
                    () => make(e),
                ])();
            }
            function make(parent) {
                const e = parent.subspawn().body({ pos: somewhere(), velocity: polar(7 * Math.random(), 20), bullet: pick([true, false]) });
                e.shape = e.collider({ shape: pick([Circle(1), Rectangle(3, 1)]), restitution: Math.random() });
                e.on(BeforeCollide, (other) => { log('+', e.id, other.id); if (Math.random() < 0.2) meddle(pick([e, other])) });
                e.on(AfterCollide, async (other) => { log('-', e.id, other.id); if (Math.random() < 0.1) meddle(pick([e, other])) });
                e.on(BeforeDespawn, () => meddle(pick(all)));
                all.push(e);
            }
            const arena = spawn();
            for (let i = 0; i < 25; i++) make(arena);
            arena.on(Pointer, ({ pos }) => { const e = pick(all); if (e?.alive) e.applyImpulse(pos) });
            for (const phase of [BeforePhysics, Tick, AfterReap]) arena.on(phase, () => meddle(pick(all)));
            arena.on(Tick, () => { all = all.filter((e) => e.alive); if (all.length < 25) make(arena) });
            await Tick(100);
            arena.expire();
            """;

    @Property(tries = 25, seed = "20270104")
    void eachBeforeCollideHasExactlyOneAfterCollideAlsoOnADespawn(@ForAll long seed) {
        try (Game game = new Game(CHAOS, MatchConfig.DEFAULT.withSeed(seed))) {
            List<String> events = game.run(101).output();
            Set<String> touching = new HashSet<>();
            for (String event : events) {
                int sign = event.indexOf(": ") + 2;
                String pair = event.substring(sign + 2);
                assertThat(event.charAt(sign) == '+' ? touching.add(pair) : touching.remove(pair))
                        .as(event)
                        .isTrue();
            }
            assertThat(events).hasSizeGreaterThan(100);
            assertThat(touching).isEmpty();
        }
    }

    @Property(tries = 5, seed = "20270104")
    void theSameSeedAndInputsGiveTheSameStateHash(@ForAll long seed) {
        assertThat(hashOf(seed, 5))
                .isEqualTo(hashOf(seed, 5))
                .isNotEqualTo(hashOf(seed + 1, 5))
                .isNotEqualTo(hashOf(seed, 6));
    }

    @Test
    void theHashCoversBodiesAndSpritesEvenWhenNothingIsPrinted() {
        Set<String> hashes = new HashSet<>();
        for (String script :
                List.of("", "ball(0, 0)", "ball(0, 1e-9)", "World.text({ text: 1 })", "World.text({ text: 2 })")) {
            try (Game game = new Game(script)) {
                hashes.add(game.run(1).summary().stateHash());
            }
        }
        assertThat(hashes).hasSize(5);
    }

    private static String hashOf(long seed, double pointerX) {
        try (Game game = new Game(CHAOS, MatchConfig.DEFAULT.withSeed(seed).withPlayers(2, false, false))) {
            return game.join("a")
                    .run(9)
                    .point("a", pointerX, 0)
                    .run(80)
                    .summary()
                    .stateHash();
        }
    }
}
