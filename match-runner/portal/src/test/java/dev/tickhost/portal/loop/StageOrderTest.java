package dev.tickhost.portal.loop;

import static dev.tickhost.portal.PortalMatch.STARTED;
import static dev.tickhost.portal.PortalMatch.placed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What runs when: start-up, the Ongoing handlers, and the steps of a tick. */
class StageOrderTest {
    @Test
    void topLevelCodeRunsFirstAndOngoingGlobalNext() {
        try (var match = new PortalMatch("""
                export function OnPlayerJoinGame() { console.log("join"); }
                export function OngoingPlayer() { console.log("player"); }
                export function OngoingGlobal() { console.log("global"); }
                console.log("top");""")) {
            assertThat(match.join("ann").step(1).timeline())
                    .containsExactly("0 load top", "1 pre global", "1 pre player", "1 pre join");
        }
    }

    @Test
    void preUpdateRunsOngoingHandlersThenTimersThenEvents() {
        try (var match = new PortalMatch("""
                mod.Wait(0).then(() => console.log("timer"));
                export function OnPlayerJoinGame() { console.log("event"); }
                export function OngoingPlayer() { console.log("ongoing"); }""")) {
            assertThat(match.join("ann").step(1).timeline())
                    .containsExactly("1 pre ongoing", "1 pre timer", "1 pre event");
        }
    }

    @Test
    void ongoingGlobalRunsOnceATickAtEitherRate() {
        for (int rate : new int[] {30, 60}) {
            try (var match = new PortalMatch("""
                    let calls = 0;
                    export function OngoingGlobal() { calls++; }
                    mod.Wait(1).then(() => console.log(calls));""")) {
                match.config(config -> config.withTickRate(rate, true)).step(rate);
                assertThat(match.printed()).containsExactly("" + rate);
            }
        }
    }

    @Test
    void handlersAreFoundOnceByExactName() {
        try (var match = new PortalMatch("""
                export function ongoingGlobal() { console.log("wrong case"); }
                export function OnPlayerJoin() { console.log("misspelled"); }
                function OnPlayerJoinGame() { console.log("not exported"); }
                export let OngoingPlayer;
                export let OngoingGlobal = () => {
                  console.log("first");
                  OngoingGlobal = OngoingPlayer = () => console.log("swapped in");
                };""")) {
            assertThat(match.join("ann").step(2).printed()).containsExactly("first", "first");
            assertThat(match.errors()).isEmpty();
            assertThat(match.warnings()).isEmpty();
        }
    }

    @Test
    void aPlayerCanJoinBeforeTheGameModeStarts() {
        try (var match = new PortalMatch("""
                export function OnGameModeStarted() { console.log("started"); }
                export function OnPlayerJoinGame() { console.log("joined"); }""")) {
            assertThat(match.join("ann").step(STARTED).printed()).containsExactly("joined", "started");
        }
    }

    @Test
    void eachOngoingTypeFinishesBeforeTheNextInTheOrderOfTheTable() {
        List<String> order = List.of(("Global Player Team CapturePoint Vehicle AreaTrigger WaypointPath InteractPoint"
                        + " Spawner HQ Sector LootSpawner RingOfFire SpawnPoint MCOM WorldIcon VehicleSpawner"
                        + " EmplacementSpawner Bomb BlockingSphere Water")
                .split(" ", -1));
        StringBuilder script = new StringBuilder("""
                let seen = [];
                const saw = (type) => { if (type === "Global") seen = []; if (seen.at(-1) !== type) seen.push(type); };
                export async function OnGameModeStarted() {
                  mod.ForceVehicleSpawnerSpawn(mod.GetVehicleSpawner(1));
                  await mod.Wait(1);
                  console.log(seen.join(" "));
                }
                """);
        order.reversed()
                .forEach(type -> script.append("export function Ongoing%s() { saw('%1$s'); }\n".formatted(type)));
        String[] objects = Stream.of(
                        ("CapturePoint AreaTrigger AI_WaypointPath InteractPoint AI_Spawner HQ_PlayerSpawner"
                                        + " Sector LootSpawner RingOfFire SpawnPoint MCOM WorldIcon VehicleSpawner"
                                        + " StationaryEmplacementSpawner Bomb BlockingSphere")
                                .split(" ", -1))
                .flatMap(type -> Stream.of(placed(type, 1, 0, 0), placed(type, 2, 50, 0)))
                .toList()
                .toArray(new String[0]);
        List<String> entries = new ArrayList<>(List.of(objects));
        entries.add(placed("Water", 1, 0, 0));
        try (var match = new PortalMatch(script.toString()).map(entries.toArray(new String[0]))) {
            assertThat(match.idlePlayers(3).step(STARTED + 31).printed()).containsExactly(String.join(" ", order));
        }
    }

    @Test
    void objectsOfATypeComeInNoOrderOfIdAndTheOrderChangesAsTheyComeAndGo() {
        try (var match = new PortalMatch("""
                let ids = [];
                export function OngoingGlobal() { if (ids.length) console.log(ids.join(" ")); ids = []; }
                export function OngoingPlayer(player) { ids.push(mod.GetObjId(player)); }""")) {
            IntStream.range(0, 10).forEach(i -> match.join("user" + i));
            List<String> before = List.of(match.step(2).printed().getLast().split(" ", -1));
            assertThat(before)
                    .hasSize(10)
                    .doesNotHaveDuplicates()
                    .isNotEqualTo(before.stream().sorted().toList());

            match.leave("user" + before.getFirst()).step(2);
            List<String> after = List.of(match.printed().getLast().split(" ", -1));
            assertThat(after).containsExactlyInAnyOrderElementsOf(before.subList(1, 10));
            assertThat(after).isNotEqualTo(before.subList(1, 10));
        }
    }

    @Test
    void aPlacedObjectIsOnlyAnIdUntilItsFirstOngoingCall() {
        try (var match = new PortalMatch("""
                const point = mod.GetCapturePoint(7);
                const x = (object) => mod.XComponentOf(mod.GetObjectPosition(object));
                console.log("id", mod.GetObjId(point));
                let calls = 0;
                export function OngoingCapturePoint() { calls++; }
                export function OngoingGlobal() { mod.Wait(0).then(() => console.log(x(point), calls)); }
                console.log(x(point), calls);""").map(placed("CapturePoint", 7, 40, 0))) {
            List<String> lines =
                    match.step(STARTED + 2).printed().stream().distinct().toList();
            assertThat(lines).startsWith("id 7", "0 0", "40 1", "40 2", "40 3");
        }
    }

    @Test
    void spawnersAndInteractPointsReportNoPositionEvenWhenReady() {
        try (var match = new PortalMatch("""
                export function OnGameModeStarted() {
                  for (const object of [mod.GetSpawner(1), mod.GetVehicleSpawner(1), mod.GetInteractPoint(1)])
                    console.log(mod.IsValid(object), mod.XComponentOf(mod.GetObjectPosition(object)));
                }""")) {
            match.map(
                    placed("AI_Spawner", 1, 9, 9), placed("VehicleSpawner", 1, 9, 9), placed("InteractPoint", 1, 9, 9));
            assertThat(match.step(STARTED).printed()).containsExactly("true 0", "true 0", "true 0");
        }
    }

    @Test
    void anObjectRemovedEarlierInItsTypesTurnGetsNoCall() {
        try (var match = new PortalMatch("""
                const zero = mod.CreateVector(0, 0, 0);
                let icons = [];
                export function OnGameModeStarted() {
                  icons = [1, 2, 3].map(() => mod.SpawnObject(mod.RuntimeSpawn_Common.WorldIcon, zero, zero));
                }
                export function OngoingWorldIcon() { console.log("call"); icons.forEach((icon) => mod.UnspawnObject(icon)); }
                """)) {
            assertThat(match.step(STARTED + 5).printed()).containsExactly("call");
        }
    }

    @Test
    void anAiSoldierIsInOngoingPlayerATickBeforeItsEvents() {
        try (var match = new PortalMatch("""
                let tick = 0, firstSeen = 0, asked = 0;
                const report = (name) => () => console.log(name, tick - firstSeen, firstSeen > asked);
                export function OngoingGlobal() { tick++; }
                export function OngoingPlayer() { firstSeen ||= tick; }
                export function OnGameModeStarted() { asked = tick; mod.SpawnAIFromAISpawner(mod.GetSpawner(1), mod.GetTeam(1)); }
                export const OnSpawnerSpawned = report("spawned");
                export const OnPlayerDeployed = report("deployed");
                export const OnPlayerJoinGame = report("joined");""").map(placed("AI_Spawner", 1, 0, 0))) {
            assertThat(match.step(STARTED + 30).printed())
                    .containsExactlyInAnyOrder("spawned 1 true", "deployed 1 true", "joined 1 true");
            assertThat(match.timeline()).anyMatch(line -> line.contains("pre spawned"));
        }
    }
}
