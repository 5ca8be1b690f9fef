package dev.tickhost.portal.loop;

import static dev.tickhost.portal.PortalMatch.placed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.budget.MemoryLedger;
import dev.tickhost.engine.match.Summary;
import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.event.EventQueue;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EventDeliveryTest {
    /** Two players, ann and bob, have deployed by tick 99, and {@code act} runs in the Pre-Update of tick 100. */
    static PortalMatch actingAtTick100(String script, String... mapEntries) {
        PortalMatch match = new PortalMatch("""
                const players = [];
                let tick = 0;
                export function OnPlayerJoinGame(player) { players.push(player); }
                export function OngoingGlobal() {
                  if (++tick === 60) mod.DeployAllPlayers();
                  if (tick === 100) act(...players);
                }
                """ + script);
        if (mapEntries.length > 0) {
            match.map(mapEntries);
        }
        return match.join("ann").join("bob");
    }

    @Test
    void anActionInPreUpdateIsHandledInPostUpdateAndNeverAtOnce() {
        try (var match = actingAtTick100("""
                function act(ann) { mod.Kill(ann); console.log("next line"); }
                export function OnPlayerDied() { console.log("died"); }""")) {
            assertThat(match.step(105).timeline()).containsExactly("100 pre next line", "100 post died");
        }
    }

    @Test
    void aChainMovesOneStageAtATimeAndNeverCascades() {
        try (var match = actingAtTick100("""
                function act(ann) { mod.Kill(ann); }
                export function OnPlayerDied(player) {
                  console.log("died", mod.GetObjId(player));
                  if (mod.Equals(player, players[0])) {
                    mod.Kill(players[1]);
                    mod.Wait(0).then(() => console.log("timer"));
                  }
                }""")) {
            assertThat(match.step(105).timeline())
                    .containsExactly("100 post died 0", "101 pre timer", "101 pre died 1");
        }
    }

    @Test
    void anEventRaisedByAnEventInPreUpdateWaitsForPostUpdate() {
        try (var match = actingAtTick100("""
                function act() {}
                export function OnPlayerLeaveGame() { console.log("left"); mod.Kill(players[0]); }
                export function OnPlayerDied() { console.log("died"); }""")) {
            assertThat(match.step(100).leave("bob").step(2).timeline())
                    .containsExactly("101 pre left", "101 post died");
        }
    }

    @Test
    void aBatchRunsInTheOrderRaisedWhateverTheTypes() {
        try (var match = actingAtTick100("""
                function act(ann, bob) {
                  mod.Kill(bob);
                  mod.RayCast(mod.CreateVector(0, 900, 0), mod.CreateVector(0, 901, 0));
                  mod.Kill(ann);
                }
                export function OnPlayerDied(player) { console.log("died", mod.GetObjId(player)); }
                export function OnRayCastMissed() { console.log("missed"); }""")) {
            assertThat(match.step(100).printed()).containsExactly("died 1", "missed", "died 0");
        }
    }

    @Test
    void continuationsRunAfterEachHandlerAndBeforeTheNext() {
        try (var match = actingAtTick100("""
                function act(ann, bob) { mod.Kill(ann); mod.Kill(bob); }
                export function OnPlayerDied(player) {
                  Promise.resolve().then(() => {}).then(() => console.log("after", mod.GetObjId(player)));
                  console.log("in", mod.GetObjId(player));
                }
                export function OngoingPlayer() {
                  if (tick === 100) { Promise.resolve().then(() => console.log("after")); console.log("in"); }
                }""")) {
            assertThat(match.step(100).printed())
                    .containsExactly("in", "after", "in", "after", "in 0", "after 0", "in 1", "after 1");
        }
    }

    @Test
    void whatTheSimulationRaisesArrivesInPostUpdateOfThatTick() {
        try (var match = actingAtTick100(
                """
                function act(ann) { mod.Teleport(ann, mod.CreateVector(300, 0, 300), 0); }
                export function OnPlayerEnterCapturePoint() { console.log("entered"); }""",
                placed("CapturePoint", 1, 300, 300),
                placed("HQ_PlayerSpawner", 1, 0, 0),
                placed("SpawnPoint", 1, 0, 0))) {
            assertThat(match.step(105).timeline()).containsExactly("100 post entered");
        }
    }

    @Test
    void damageAndMandownArriveInTheNextPreUpdateAndSoCanFollowADeath() {
        try (var match = actingAtTick100("""
                function act(ann, bob) { mod.SkipManDown(ann, true); mod.DealDamage(ann, 1000, bob); mod.ForceManDown(bob); }
                export function OnPlayerDamaged() { console.log("damaged"); }
                export function OnMandown() { console.log("down"); }
                export function OnPlayerDied(player) { if (mod.Equals(player, players[0])) console.log("died"); }""")) {
            assertThat(match.step(102).timeline()).containsExactly("100 post died", "101 pre damaged", "101 pre down");
        }
    }

    @Test
    void aSeatIsTakenAtOnceAndItsEventComesLater() {
        try (var match = actingAtTick100("""
                let vehicle;
                export function OnGameModeStarted() { mod.ForceVehicleSpawnerSpawn(mod.GetVehicleSpawner(1)); }
                export function OnVehicleSpawned(spawned) { vehicle = spawned; }
                function act(ann) {
                  mod.ForcePlayerToSeat(ann, vehicle, 0);
                  console.log(mod.GetSoldierState(ann, mod.SoldierStateBool.IsInVehicle));
                }
                export function OnPlayerEnterVehicleSeat() { console.log("seated"); }""", placed("VehicleSpawner", 1, 0, 0))) {
            assertThat(match.step(102).timeline()).containsExactly("100 pre true", "100 post seated");
        }
    }

    @Test
    void anAiMoveIsReportedInPreUpdate() {
        try (var match = actingAtTick100("""
                export function OnGameModeStarted() { mod.SpawnAIFromAISpawner(mod.GetSpawner(1), mod.GetTeam(1)); }
                function act(ann, bob, bot) { mod.AIMoveToBehavior(bot, mod.CreateVector(20, 0, 0)); }
                export function OnAIMoveToRunning() { console.log("running"); }""", placed("AI_Spawner", 1, 0, 0))) {
            assertThat(match.step(105).timeline()).containsExactly("101 pre running");
        }
    }

    @Test
    void anEventKeepsItsArgumentsThoughThePlayerHasLeft() {
        try (var match = actingAtTick100("""
                function act(ann) { mod.DealDamage(ann, 1); }
                export function OnPlayerDamaged(player) { console.log(mod.GetObjId(player), mod.IsPlayerValid(player)); }
                """)) {
            assertThat(match.step(100).leave("ann").step(1).printed()).containsExactly("0 false");
        }
    }

    @Test
    void anOldHandleReachesWhoeverHasItsIdNowAndIsWarnedAboutOnce() {
        try (var match = actingAtTick100("""
                function act(ann, bob, cat) {
                  console.log(mod.GetObjId(cat), mod.Equals(ann, cat), mod.IsPlayerValid(ann), mod.IsPlayerValid(ann));
                }
                export function OnPlayerLeaveGame(id) { console.log("left", id, mod.IsPlayerValid(players[0])); }""")) {
            match.step(10).leave("ann").step(1).join("cat").step(90);
            assertThat(match.printed()).containsExactly("left 0 false", "0 true true true");
            assertThat(match.warnings()).singleElement().asString().contains("Player(0)", "someone else");
        }
    }

    @Test
    void eventsWithoutAHandlerAreNeverQueued() {
        try (var match = actingAtTick100("function act(ann) { mod.Kill(ann); }")) {
            assertThat(match.step(105).summary().events()).isEqualTo(Map.of("OnPlayerJoinGame", 2L));
        }
    }

    @Test
    void numbersInEventsAreSinglePrecision() {
        EventQueue events = new EventQueue(new MemoryLedger());
        events.raise(Handler.ON_RING_OF_FIRE_ZONE_SIZE_CHANGE, new Handle(ObjectKind.RING_OF_FIRE, 1), 0.1);
        assertThat(events.takeBatch().getFirst().arguments()[1]).isEqualTo(0.10000000149011612);
    }

    @Test
    void aDisabledScriptQueuesNothingAndTheMatchPlaysOn() {
        try (var match = new PortalMatch("""
                export function OnPlayerJoinGame() { for (;;) mod.Wait(1000); }""")) {
            match.config(config -> config.withBudgets(new Budgets(60_000, 50, 5_000, 4 << 20)));
            Summary summary = match.join("ann").step(2).join("bob").step(2).summary();
            assertThat(match.errors()).singleElement().asString().contains("memory", "OnPlayerJoinGame");
            assertThat(summary.standing().players()).isEqualTo(2);
            assertThat(summary.events()).isEqualTo(Map.of("OnPlayerJoinGame", 1L));
        }
    }
}
