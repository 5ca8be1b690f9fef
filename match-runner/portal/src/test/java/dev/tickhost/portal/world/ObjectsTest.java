package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.soldier.SoldierView;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObjectsTest {
    private static final String CRATE = PortalMatch.placed("Crate_01_A", 8, 5, 7);

    @Test
    void placedObjectsBecomeReadyOverTicksTwoToThirtyAndThenTheGameModeStarts() {
        String[] points = new String[58];
        Arrays.setAll(points, i -> PortalMatch.placed("CapturePoint", i + 1, 50 * i + 1, 0));
        try (PortalMatch match = new PortalMatch("""
                const last = mod.GetCapturePoint(58), seen = new Set();
                const x = () => mod.XComponentOf(mod.GetObjectPosition(last));
                console.log(x());
                export function OngoingCapturePoint(point) {
                    if (seen.size === 0) console.log("first");
                    seen.add(mod.GetObjId(point));
                }
                export function OnGameModeStarted() { console.log(seen.size, x()); }""").map(points)) {
            assertThat(match.step(31).timeline()).containsExactly("0 load 0", "2 pre first", "30 pre 58 2851");
        }
    }

    @Test
    void anAbsentIdGivesAHandleAtTheOriginAndSpawnersReportTheOriginToo() {
        Duel duel = new Duel()
                .with(CRATE, PortalMatch.placed("AI_Spawner", 1, 5, 5), PortalMatch.placed("InteractPoint", 1, 5, 5));
        assertThat(duel.printedBy(1, """
                say(...[mod.GetSpatialObject(8), mod.GetSpatialObject(9), mod.GetSpawner(1), mod.GetInteractPoint(1)].map((object) => mod.GetObjectPosition(object)));""")).containsExactly("5,0,7 0,0,0 0,0,0 0,0,0");
    }

    @Test
    void aCallOnAnAbsentObjectIsHarmlessAndWarnsOnce() {
        try (PortalMatch match = new Duel()
                .play("for (const id of [70, 71]) mod.EnableHQ(mod.GetHQ(id), false);")
                .step(1)) {
            assertThat(match.errors()).isEmpty();
            assertThat(match.warnings()).singleElement().asString().contains("HQ(70) did nothing");
        }
    }

    @Test
    void aSpawnedObjectHasItsPrefabsTypeAndAnIdOfItsOwn() {
        assertThat(new Duel().printedBy(1, """
                const kinds = { SFX_Alarm: "SFX", SFX_VOModule_OneShot2D: "VO", FX_Missile_Javelin: "VFX", InteractPoint: "InteractPoint",
                    WorldIcon: "WorldIcon", AI_Spawner: "Spawner", Crate_01_A: "SpatialObject" };
                const made = Object.keys(kinds).map((prefab) => mod.SpawnObject(Prefabs[prefab], V(1, 2, 3), ZERO));
                say(Object.values(kinds).every((type, i) => mod.IsType(made[i], mod.Types[type])), new Set(made.map(show)).size);
                mod.UnspawnObject(made[0]);
                say(errorOf(() => mod.UnspawnObject(made[0])), mod.CountOf(mod.GetAllSFXs()));""")).containsExactly("true 7", "InvalidObject 0");
    }

    @Test
    void endlessSpawningEndsInADisabledScript() {
        try (PortalMatch match = new PortalMatch("""
                const here = mod.CreateVector(0, 0, 0);
                export function OngoingGlobal() {
                    for (let i = 0; i < 500; i++) mod.SpawnObject(mod.RuntimeSpawn_Common.SFX_Alarm, here, here);
                }""").step(300)) {
            assertThat(match.summary().verdict()).asString().containsIgnoringCase("memory");
        }
    }

    @Test
    void objectsGlideReverseAndOrbit() {
        assertThat(new Duel().with(CRATE).printedBy(9, """
                const crate = mod.GetSpatialObject(8), report = () => say(mod.GetObjectPosition(crate), mod.GetObjectRotation(crate));
                mod.MoveObjectOverTime(crate, V(10, 0, 0), V(0, 1, 0), 2, false, true);
                await wait(1 + 1 / 30); report();
                await wait(1); report();
                await wait(3); report();
                mod.OrbitObjectOverTime(crate, mod.CreateTransform(V(0, 0, 7), ZERO), 4, 2, true, false, true);
                await wait(1 + 1 / 30); report();
                mod.StopActiveMovementForObject(crate);
                await wait(1); report();"""))
                .containsExactly("10,0,7 0,0.5,0", "15,0,7 0,1,0", "5,0,7 0,0,0", "0,0,9 0,0,0", "0,0,9 0,0,0");
    }

    @Test
    void raysHitGroundSoldiersAndPropsWhereTheyAreNow() {
        assertThat(new Duel()
                        .with(CRATE)
                        .hearing("OnRayCastHit", "OnRayCastMissed")
                        .printedBy(1, """
                const cast = async (from, to) => { mod.RayCast(from, to); await wait(0); };
                await cast(V(1, 10, 1), V(1, -10, 1));
                await cast(V(0, 1, 0), V(50, 1, 0));
                await cast(V(0, 0.5, 7), V(50, 0.5, 7));
                mod.MoveObject(mod.GetSpatialObject(8), V(40, 0, 0));
                await cast(V(0, 0.5, 7), V(50, 0.5, 7));
                mod.EnableSpatialObject(mod.GetSpatialObject(8), false);
                await cast(V(0, 0.5, 7), V(50, 0.5, 7));"""))
                .containsExactly(
                        "OnRayCastHit -1 1,0,1 0,1,0",
                        "OnRayCastHit -1 19.6,1,0 -1,0,0",
                        "OnRayCastHit -1 4.5,0.5,7 -1,0,0",
                        "OnRayCastHit -1 44.5,0.5,7 -1,0,0",
                        "OnRayCastMissed -1");
    }

    @Test
    void aBlockingSphereKeepsThoseInsideFromBeingSpotted() {
        try (PortalMatch match = new Duel().play("""
                const sphere = mod.SpawnObject(Prefabs.BlockingSphere, V(20, 0, 0), ZERO);
                mod.SetBlockingSphereRadius(sphere, 5);
                mod.SpotTarget(ann, 10);
                mod.SpotTarget(bob, 10);""").step(1)) {
            assertThat(match.drawn(SoldierView.class))
                    .filteredOn(SoldierView::spotted)
                    .extracting(SoldierView::name)
                    .containsExactly("ann");
        }
    }

    @Test
    void theSceneShowsAreasAndWhoHoldsThem() {
        Duel duel = new Duel().with(Duel.zone("CapturePoint", "CaptureArea", 200, 0, 0));
        try (PortalMatch match = duel.play("mod.SetCapturePointOwner(mod.GetCapturePoint(200), mod.GetTeam(2));")
                .step(1)) {
            assertThat(match.drawn(ObjectView.class))
                    .filteredOn(view -> view.type().equals("CapturePoint"))
                    .singleElement()
                    .satisfies(view -> {
                        assertThat(view.team()).isEqualTo(2);
                        assertThat(view.outline()).containsExactly(-3f, -3f, 3f, -3f, 3f, 3f, -3f, 3f);
                    });
        }
    }

    @Test
    void theCurrentMapIsTheOneThatTheExperienceNames() {
        try (PortalMatch match = new PortalMatch(
                        "console.log(mod.IsCurrentMap(mod.Maps.Firestorm), mod.IsCurrentMap(mod.Maps.Abbasid));")
                .settings(MatchSettings.of("MP_FireStorm-ModBuilderCustom0", Map.of(), List.of()))) {
            assertThat(match.printed()).containsExactly("true false");
        }
    }

    @Test
    void aRayMeetsAPropWhereItsMovesAndTurnsHaveLeftItAndNotOneThatHasGone() {
        assertThat(new Duel().hearing("OnRayCastHit", "OnRayCastMissed").printedBy(1, """
                const wall = mod.SpawnObject(Prefabs.Crate_01_A, V(0, 0, 50), ZERO, V(10, 4, 1));
                const cast = async () => { mod.RayCast(V(0, 1, 100), V(200, 1, 100)); await wait(0.1); };
                mod.MoveObject(wall, V(40, 0, 0), V(0, Math.PI / 2, 0));
                mod.MoveObject(wall, V(40, 0, 50));
                await cast();
                mod.MoveObject(wall, V(40, 0, 0));
                await cast();
                mod.MoveObject(wall, V(40, 0, 0));
                mod.UnspawnObject(wall);
                await cast();"""))
                .containsExactly(
                        "OnRayCastHit -1 79.5,1,100 -1,0,0",
                        "OnRayCastHit -1 119.5,1,100 -1,0,0",
                        "OnRayCastMissed -1");
    }

    @Test
    void zonesPastTwentyThousandCornersInAllAreLeftOutWithAWarning() {
        String points = IntStream.range(0, 1_000)
                .mapToObj(i -> "{\"x\":%d,\"z\":%d}".formatted(i, i % 2))
                .collect(Collectors.joining(","));
        String[] entries = new String[21];
        Arrays.setAll(entries, i -> "{\"type\":\"AreaTrigger\",\"ObjId\":%d,\"Area\":\"comb\"}".formatted(i));
        try (PortalMatch match = new PortalMatch(
                        "export function OnGameModeStarted() { console.log(mod.CountOf(mod.GetAllAreaTriggers())); }")
                .map(
                        String.join(",", entries),
                        "{\"type\":\"PolygonVolume\",\"id\":\"comb\",\"points\":[" + points + "]}")) {
            assertThat(match.step(PortalMatch.STARTED).printed()).containsExactly("20");
            assertThat(match.warnings()).singleElement().asString().contains("AreaTrigger(20) was left out");
        }
    }
}
