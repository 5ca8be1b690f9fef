package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.world.soldier.SoldierView;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AiSoldiersTest {
    /** Spawns a soldier for team 1, far from both players, and gives it to the rest of the play as {@code ai}. */
    private static final String SPAWN = """
            const spawner = mod.GetSpawner(901);
            mod.SpawnAIFromAISpawner(spawner, mod.GetTeam(1));
            await wait(0.2);
            const ai = mod.GetPlayer(2);
            """;

    private final Duel duel = new Duel().with(PortalMatch.placed("AI_Spawner", 901, 0, 100));

    @Test
    void aSpawnerMakesOneSoldierATickAndAMatchHoldsAHundred() {
        assertThat(duel.printedBy(5, """
                const spawn = () => mod.SpawnAIFromAISpawner(mod.GetSpawner(901), mod.GetTeam(1));
                spawn(); spawn();
                await wait(0);
                say(mod.CountOf(mod.AllPlayers()));
                for (let i = 0; i < 97; i++) { spawn(); await wait(0); }
                say(errorOf(spawn));
                mod.UnspawnAllAIsFromAISpawner(mod.GetSpawner(901));
                say(mod.CountOf(mod.AllPlayers()));""")).containsExactly("3", "OutOfAISpawnQuota", "2");
    }

    @Test
    void anAiDeathIsHeardBeforeItsDamageAndManDownAndThenItLeaves() {
        duel.hearing("OnPlayerDamaged", "OnMandown", "OnPlayerDied", "OnPlayerUndeploy", "OnPlayerLeaveGame");
        assertThat(duel.printedBy(5, SPAWN + "mod.DealDamage(ai, 100, bob);"))
                .containsExactly(
                        "OnPlayerDied 2 1 Weapon",
                        "OnPlayerDamaged 2 1",
                        "OnMandown 2 1",
                        "OnPlayerUndeploy 2",
                        "OnPlayerLeaveGame 2");
    }

    @Test
    void aSoldierThatIsKeptOnDeathRespawnsAtItsSpawner() {
        assertThat(duel.printedBy(8, SPAWN + """
                mod.AISetUnspawnOnDead(spawner, false);
                mod.Teleport(ai, V(0, 0, 200), 0);
                mod.Kill(ai);
                await wait(6);
                say(where(ai));""")).containsExactly("0,0,100");
    }

    @Test
    void aSoldierStandsStillUntilSentAndReportsInPreUpdate() {
        duel.hearing("OnAIMoveToRunning", "OnAIMoveToSucceeded", "OnAIMoveToFailed");
        try (PortalMatch match = duel.play(SPAWN + """
                await wait(2);
                say(where(ai));
                mod.AIMoveToBehavior(ai, V(0, 0, 110));
                await wait(5);
                mod.AIMoveToBehavior(ai, V(0, 900, 110));""").step(240)) {
            assertThat(match.printed())
                    .containsExactly("0,0,100", "OnAIMoveToRunning 2", "OnAIMoveToSucceeded 2", "OnAIMoveToFailed 2");
            assertThat(match.timeline()).allMatch(line -> line.contains(" pre "));
        }
    }

    @Test
    void aSoldierWalksAWaypointPathAndParachutes() {
        duel.with("""
                {"type":"AI_WaypointPath","id":"path","ObjId":1,"Waypoints":"route"},
                {"type":"WaypointPath","id":"route","points":[{"x":5,"z":100},{"x":5,"z":105}]}""")
                .hearing("OnAIWaypointIdleRunning", "OnAIWaypointIdleSucceeded", "OnAIWaypointIdleFailed")
                .hearing("OnAIParachuteRunning", "OnAIParachuteSucceeded");
        assertThat(duel.printedBy(25, SPAWN + """
                mod.AIWaypointIdleBehavior(ai, mod.GetWaypointPath(2));
                await wait(1);
                mod.AIWaypointIdleBehavior(ai, mod.GetWaypointPath(1));
                await wait(5);
                mod.Teleport(ai, V(0, 100, 100), 0);
                mod.AIParachuteBehavior(ai);
                await wait(5);
                say("falling");"""))
                .containsExactly(
                        "OnAIWaypointIdleFailed 2",
                        "OnAIWaypointIdleRunning 2",
                        "OnAIWaypointIdleSucceeded 2",
                        "OnAIParachuteRunning 2",
                        "falling",
                        "OnAIParachuteSucceeded 2");
    }

    @Test
    void aSoldierShootsAnEnemyOnlyWhileAllowedTo() {
        assertThat(duel.printedBy(10, SPAWN + """
                mod.AIEnableShooting(ai, false);
                mod.Teleport(bob, V(0, 0, 90), 0);
                await wait(4);
                say(state(bob, Count.CurrentHealth));
                mod.AIEnableShooting(ai);
                await wait(4);
                say(state(bob, Is.IsAlive));""")).containsExactly("100", "false");
    }

    @Test
    void aTeamCompositionLimitsPlayersAndAddsTheGamesOwnBots() {
        MatchSettings settings = MatchSettings.of(
                "", Map.of(), List.of(List.of(1, Map.of("humanCapacity", 3)), List.of(2, Map.of("aiCapacity", 5))));
        try (PortalMatch match =
                new PortalMatch(null).settings(settings).idlePlayers(8).step(150)) {
            assertThat(match.drawn(SoldierView.class).stream()
                            .collect(
                                    Collectors.groupingBy(view -> view.control() + view.team(), Collectors.counting())))
                    .isEqualTo(Map.of("simulated1", 3L, "ai2", 5L));
            assertThat(match.warnings()).singleElement().asString().contains("its teams are full");
        }
    }

    @Test
    void aDefenderKeepsWithinItsRing() {
        assertThat(duel.printedBy(40, SPAWN + """
                const post = V(0, 0, 140), metres = [];
                mod.AISetMoveSpeed(ai, mod.MoveSpeed.Sprint);
                mod.AIDefendPositionBehavior(ai, post, 2, 6);
                await wait(10);
                for (let i = 0; i < 25; i++) { metres.push(mod.DistanceBetween(where(ai), post)); await wait(1); }
                say(Math.max(...metres) <= 6, new Set(metres).size > 2);""")).containsExactly("true true");
    }

    @Test
    void aSoldierHoldsAnInputForAWhileAndUsesAGadgetWhereTold() {
        assertThat(duel.printedBy(6, SPAWN + """
                mod.SetAiInput(ai, mod.AiInput.Crouch, 1);
                await wait(0.5);
                say(state(ai, Is.IsCrouching));
                await wait(1.5);
                say(state(ai, Is.IsCrouching));
                mod.AIEnableTargeting(ai, false);
                mod.Teleport(bob, V(0, 0, 160), 0);
                mod.AddEquipment(ai, mod.Gadgets.Launcher_High_Explosive);
                mod.AIStartUsingGadget(ai, mod.Gadgets.Launcher_High_Explosive, bob);
                await wait(1);
                say(state(bob, Is.IsAlive));""")).containsExactly("true", "false", "false");
    }
}
