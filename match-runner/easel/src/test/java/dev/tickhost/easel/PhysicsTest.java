package dev.tickhost.easel;

import static dev.tickhost.easel.Game.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.match.MatchConfig;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsTest {
    @Test
    void equalBallsExchangeTheirVelocitiesInAPerfectBounce() {
        assertThat(output(60, """
                const a = ball(-3, 0, vec(10, 0), { restitution: 1 }), b = ball(0, 0);
                await Tick(60);
                log(Math.round(a.velocity.x), Math.round(b.velocity.x));
                """)).containsExactly("60 Tick: 0 10");
    }

    @Test
    void anImpulseChangesVelocityByImpulseOverMass() {
        assertThat(output(1, """
                const box = spawn().body(), bare = spawn().body(), wall = spawn().body({ immovable: true });
                box.collider({ shape: Rectangle(2, 1), density: 2 });
                for (const e of [box, bare, wall]) { e.applyImpulse(vec(8, 0)); log(e.mass, e.velocity) }
                bare.applyTurningImpulse(3);
                log(bare.turnRate);
                """))
                .containsExactly("0 load: 4 (2, 0)", "0 load: 1 (8, 0)", "0 load: Infinity (0, 0)", "0 load: 3");
    }

    @Test
    void gravityRestsABodyOnTheFloorAndTakingTheFloorAwayDropsIt() {
        assertThat(output(400, """
                gravity(vec(0, 10));
                const floor = spawn().body({ pos: vec(0, 5), immovable: true }), e = ball(0, 0);
                const plank = floor.collider({ shape: Rectangle(20, 2) });
                await Tick(300);
                log(e.pos.y.toFixed(1), floor.pos.y, e.touching.length);
                plank.remove();
                await Tick(60);
                log(e.pos.y > 7, e.touching.length);
                """)).containsExactly("300 Tick: 3.0 5 1", "360 Tick: true 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                             | true true
            { collideWith: ~Red }          | false false
            { collideWith: 0, sense: Red } | true false
            { isSensor: true }             | true false
            { isSensor: true, sense: 1 }   | false false
            """)
    void categoriesDecideWhatIsReportedAndWhatBounces(String collider, String reportedAndBounced) {
        assertThat(output(60, """
                const Red = Category.create();
                const red = ball(-3, 0, vec(10, 0), { category: Red });
                ball(0, 0, undefined, %s);
                let reported = false;
                red.on(BeforeCollide, () => { reported = red.is(Red) });
                await Tick(60);
                log(reported, red.velocity.x < 9);
                """.formatted(collider))).containsExactly("60 Tick: " + reportedAndBounced);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{ immovable: true }", "{ bullet: true }"})
    void aFastBodyDoesNotPassThroughAThinWall(String wall) {
        assertThat(output(10, """
                spawn().body(%s).collider({ shape: Rectangle(0.2, 40), density: 1000 });
                const e = ball(-25, 0, vec(590, 0));
                e.once(BeforeCollide, () => log('hit'));
                await Tick(10);
                log(e.pos.x < 1);
                """.formatted(wall))).containsExactly("3 BeforeCollide: hit", "10 Tick: true");
    }

    @Test
    void aColliderIsTheConvexHullOfItsPointsInWhateverOrderAndHoweverOftenTheyCome() {
        assertThat(output(1, """
                const points = [[0, 0], [0, 2], [1, 1], [2, 2], [2, 1], [2, 0], [2, 0], [-0, 0]].map(([x, y]) => vec(x, y));
                const e = spawn().body();
                e.collider({ shape: Polygon(points) });
                log(e.mass);
                """)).containsExactly("0 load: 4");
    }

    @Test
    void aQuietBodyKeepsItsSlowDriftAndIsPushedOutOfAWallThatAppears() {
        assertThat(output(660, """
                const e = ball(0, 0, vec(0.005, 0));
                await Tick(600);
                log(e.pos.x.toFixed(3));
                spawn().body({ pos: vec(-1, 0), immovable: true }).collider({ shape: Rectangle(2, 9) });
                await Tick(60);
                log(e.pos.x.toFixed(1));
                """)).containsExactly("600 Tick: 0.050", "660 Tick: 1.0");
    }

    @Test
    void severalCollidersOfTwoEntitiesMakeOneContact() {
        assertThat(output(5, """
                const e = ball(0, 0, undefined, { isSensor: true });
                e.collider({ shape: Rectangle(3, 3), isSensor: true });
                e.on(BeforeCollide, () => log('began'));
                ball(0.5, 0).collider({ shape: Rectangle(1, 1) });
                """)).containsExactly("1 BeforeCollide: began");
    }

    @Test
    void anOnLoopHearsEveryCollisionOfOneTick() {
        assertThat(output(1, """
                const e = ball(0, 0, undefined, { isSensor: true });
                ball(1.5, 0); ball(-1.5, 0);
                e.on(BeforeCollide, async (other) => log(other.id));
                """)).containsExactly("1 BeforeCollide: 2", "1 BeforeCollide: 3");
    }

    @Test
    void bothSidesHearOfACollisionAndOfItsEndWhenTheFirstDespawnsOnContact() {
        assertThat(output(3, """
                const shot = ball(0, 0), target = ball(1, 0);
                shot.on(BeforeCollide, () => shot.despawn());
                target.on(BeforeCollide, () => log('hit'));
                target.on(AfterCollide, () => log('clear'));
                shot.on(AfterCollide, () => log('spent'));
                """))
                .containsExactly("1 BeforeCollide: hit", "1 BeforeCollide: spent", "1 BeforeCollide: clear");
    }

    @Test
    void queriesAnswerAtOnceAndFollowTeleportsCategoriesAndExpiry() {
        assertThat(output(1, """
                const Red = Category.create(), here = vec(0, 0);
                const far = ball(50, 0), near = ball(5, 0), red = ball(0, 9, undefined, { category: Red });
                const ids = (options) => queryAll(here, options).map((e) => e.id);
                log(ids(), ids({ range: 4.5 }), ids({ range: 3.5 }).length, ids({ category: Red }));
                log(queryNearest(here).id, queryNearest(here, { except: near }).id, queryNearest(vec(5, 0), { range: 0 }).id);
                const hit = queryRay(here, vec(3, 0));
                log(hit.entity.id, hit.pos, hit.normal, hit.distance, !queryRay(here, vec(1, 0), { range: 3 }));
                near.expire();
                far.pos = vec(-2, 0);
                log(ids({ range: 6 }), !queryRay(here, vec(1, 0)));
                """))
                .containsExactly(
                        "0 load: 2,3,1 2 0 3", "0 load: 2 3 2", "0 load: 2 (4, 0) (-1, 0) 4 true", "0 load: 1 true");
    }

    @Property(tries = 20, seed = "20270104")
    void theWideningSearchesFindWhatLookingAtEverythingWould(@ForAll long seed) {
        try (Game game = new Game("""
                const spread = 10 ** (1 + 3 * Math.random()), offset = Math.random() < 0.5 ? 0 : spread / 2;
                const somewhere = (reach) => polar(7 * Math.random(), reach * Math.random());
                const discs = Array.from({ length: 40 }, (_, i) => {
                    const e = spawn().body({ pos: somewhere(spread) }), pos = somewhere(offset), radius = spread / 30;
                    e.collider({ shape: Circle(radius), pos, category: 1 << (i % 2) });
                    return { e, centre: e.pos.plus(pos), radius };
                });
                const entry = ({ centre, radius }, from, direction) => {
                    const to = centre.minus(from), along = to.dot(direction);
                    return along - Math.sqrt(radius ** 2 - to.dot(to) + along ** 2);
                };
                for (let i = 0; i < 100; i++) {
                    const from = somewhere(2 * spread), direction = polar(i);
                    const filter = { category: 1 + (i % 4), range: i % 3 ? Infinity : spread / 2 };
                    if (queryNearest(from, filter) !== queryAll(from, filter)[0]) log('nearest', i);
                    const [first] = discs.filter((disc) => disc.e.is(filter.category))
                        .map((disc) => [entry(disc, from, direction), disc.e])
                        .filter(([distance]) => distance > 0 && distance <= filter.range).sort((a, b) => a[0] - b[0]);
                    if (queryRay(from, direction, filter)?.entity !== first?.[1]) log('ray', i);
                }
                log('done');
                """, MatchConfig.DEFAULT.withSeed(seed))) {
            assertThat(game.run(1).output()).containsExactly("0 load: done");
        }
    }

    @Test
    void speedsPastTheLimitAreCutDownToIt() {
        assertThat(output(1, """
                const e = ball(0, 0);
                e.applyImpulse(vec(1e14, 0));
                e.turnRate = -1e14;
                log(Math.round(e.velocity.x), e.turnRate);
                """)).containsExactly("0 load: 600 -90");
    }
}
