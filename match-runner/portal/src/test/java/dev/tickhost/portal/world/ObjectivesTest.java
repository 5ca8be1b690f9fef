package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.portal.PortalMatch;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObjectivesTest {
    private static final String POINT = Duel.zone("CapturePoint", "CaptureArea", 200, 0, 0);
    private static final String[] CAPTURE_EVENTS = {
        "OnCapturePointCapturing", "OnCapturePointLost", "OnCapturePointCaptured"
    };

    @Test
    void enteringAndLeavingAPointArriveInPostUpdate() {
        Duel duel = new Duel().with(POINT).hearing("OnPlayerEnterCapturePoint", "OnPlayerExitCapturePoint");
        try (PortalMatch match = duel.play("mod.Teleport(ann, ZERO, 0); await wait(0); mod.Kill(ann);")) {
            assertThat(match.step(3).timeline())
                    .containsExactly(
                            "34 post OnPlayerEnterCapturePoint 0 200", "35 post OnPlayerExitCapturePoint 0 200");
        }
    }

    @Test
    void anEnemyPointIsNeutralisedAndThenTaken() {
        assertThat(new Duel().with(POINT).hearing(CAPTURE_EVENTS).printedBy(8, """
                const point = mod.GetCapturePoint(200);
                const report = () => say(mod.GetCurrentOwnerTeam(point), mod.GetOwnerProgressTeam(point), mod.GetCaptureProgress(point));
                mod.SetCapturePointOwner(point, mod.GetTeam(2));
                mod.SetCapturePointNeutralizationTime(point, 2);
                mod.SetCapturePointCapturingTime(point, 4);
                mod.Teleport(ann, ZERO, 0);
                await wait(1); report();
                await wait(3); report();
                await wait(3); report();
                say(mod.GetPreviousOwnerTeam(point), mod.CountOf(mod.GetPlayersOnPoint(point)));"""))
                .containsExactly(
                        "OnCapturePointCaptured 200",
                        "OnCapturePointCapturing 200",
                        "2 2 0.5",
                        "OnCapturePointLost 200",
                        "0 1 0.5",
                        "OnCapturePointCaptured 200",
                        "1 1 1",
                        "2 1");
    }

    @Test
    void equalSidesHoldAPointStill() {
        assertThat(new Duel().with(POINT).hearing(CAPTURE_EVENTS).printedBy(3, """
                mod.Teleport(ann, ZERO, 0);
                mod.Teleport(bob, ZERO, 0);
                await wait(2);
                say(mod.GetCaptureProgress(mod.GetCapturePoint(200)));"""))
                .containsExactly("0");
    }

    @Test
    void aSwitchedOffTriggerSaysNothing() {
        Duel duel = new Duel()
                .with(Duel.zone("AreaTrigger", "Area", 5, 0, 0))
                .hearing("OnPlayerEnterAreaTrigger", "OnPlayerExitAreaTrigger");
        assertThat(duel.printedBy(1, """
                for (const enabled of [false, true]) {
                    mod.EnableAreaTrigger(mod.GetAreaTrigger(5), enabled);
                    mod.Teleport(ann, ZERO, 0);
                    await wait(0);
                    mod.Teleport(ann, V(9, 0, 0), 0);
                    await wait(0);
                }"""))
                .containsExactly("OnPlayerEnterAreaTrigger 0 5", "OnPlayerExitAreaTrigger 0 5");
    }

    @Test
    void aCloudTakesItsAreaAlongWhenMoved() {
        assertThat(new Duel()
                        .with(PortalMatch.placed("VL7Cloud", 4, 200, 0))
                        .hearing("OnPlayerEnterVL7Cloud", "OnPlayerExitVL7Cloud")
                        .printedBy(1, """
                mod.MoveObject(mod.GetVL7Cloud(4), V(-180, 0, 0));
                await wait(0);
                mod.MoveObject(mod.GetVL7Cloud(4), V(0, 0, 100));"""))
                .containsExactly("OnPlayerEnterVL7Cloud 1 4", "OnPlayerExitVL7Cloud 1 4");
    }

    @Test
    void useWalksToAnInteractPointAndWorksOnlyWhileItIsEnabled() {
        Duel duel =
                new Duel().with(PortalMatch.placed("InteractPoint", 9, -10, 0)).hearing("OnPlayerInteract");
        try (PortalMatch match = duel.play("await wait(5); mod.EnableInteractPoint(mod.GetInteractPoint(9), false);")) {
            match.act("ann", "interact")
                    .act("ann", "use", 9)
                    .step(160)
                    .act("ann", "interact")
                    .step(1);
            assertThat(match.printed()).containsExactly("OnPlayerInteract 0 9");
        }
    }

    @Test
    void attackersArmAnMcomDefendersDefuseItAndItsFuseDestroysIt() {
        Duel duel = new Duel()
                .with(PortalMatch.placed("MCOM", 3, 0, 0))
                .hearing("OnMCOMArmed", "OnMCOMDefused", "OnMCOMDestroyed");
        try (PortalMatch match = duel.play(
                "mod.SetMCOMFuseTime(mod.GetMCOM(3), 10); mod.Teleport(ann, ZERO, 0); mod.Teleport(bob, ZERO, 0);")) {
            assertThat(match.act("bob", "interact").step(150).printed()).isEmpty();
            match.act("ann", "interact")
                    .step(150)
                    .act("bob", "interact")
                    .step(150)
                    .act("ann", "interact")
                    .step(450);
            assertThat(match.printed())
                    .containsExactly("OnMCOMArmed 3", "OnMCOMDefused 3", "OnMCOMArmed 3", "OnMCOMDestroyed 3");
        }
    }

    @Test
    void aBombIsCarriedDroppedAndPlanted() {
        Duel duel = new Duel()
                .with(PortalMatch.placed("MCOM", 3, 0, 0), PortalMatch.placed("Bomb", 1, 0, 30))
                .hearing("OnBombPickedUp", "OnBombDropped", "OnBombStateChanged", "OnMCOMArmed");
        try (PortalMatch match = duel.play("""
                mod.SetMCOMArmType(mod.GetMCOM(3), mod.MCOMArmType.Bomb);
                mod.SetMCOMFuseTime(mod.GetMCOM(3), 1);
                mod.Teleport(ann, ZERO, 0);
                mod.Teleport(bob, V(0, 0, 30), 0);
                await wait(5);
                mod.GiveBombToPlayer(ann, mod.GetBomb(1));
                say(state(ann, Is.HasBomb));""")) {
            assertThat(match.act("ann", "interact")
                            .step(160)
                            .act("ann", "interact")
                            .step(160)
                            .printed())
                    .containsExactly(
                            "OnBombStateChanged 1 BombState.Carried",
                            "OnBombPickedUp 1 1",
                            "true",
                            "OnBombDropped 1 1",
                            "OnBombStateChanged 1 BombState.Dropped",
                            "OnBombStateChanged 1 BombState.Carried",
                            "OnBombPickedUp 1 0",
                            "OnBombStateChanged 1 BombState.Planting",
                            "OnMCOMArmed 3",
                            "OnBombStateChanged 1 BombState.Planted",
                            "OnBombStateChanged 1 BombState.ObjectiveCompleted");
        }
    }

    @Test
    void theRingOfFireShrinksAndBurnsThoseOutside() {
        assertThat(new Duel()
                        .with(PortalMatch.placed("RingOfFire", 1, 0, 0))
                        .hearing("OnRingOfFireZoneSizeChange", "OnPlayerDied")
                        .printedBy(25, """
                mod.SkipManDown(bob, true);
                mod.Teleport(bob, V(150, 0, 0), 0);
                mod.RingOfFireStart(mod.GetRingOfFire(1));"""))
                .containsExactly("OnPlayerDied 1 1 Fire", "OnRingOfFireZoneSizeChange 1 100");
    }

    @Test
    void lootIsPickedUpWithTheInteractButton() {
        try (PortalMatch match =
                new Duel().with(PortalMatch.placed("LootSpawner", 2, -19, 0)).play("""
                mod.SpawnLoot(mod.GetLootSpawner(2), mod.Weapons.Sniper_PSR);
                await wait(0);
                say(mod.HasEquipment(ann, mod.Weapons.Sniper_PSR));""")) {
            assertThat(match.act("ann", "interact").step(2).printed()).containsExactly("true");
        }
    }

    @Test
    void risingWaterCoversASoldierWhoThenFloatsUp() {
        Duel duel = new Duel()
                .hearing("OnPlayerEnteredWater", "OnPlayerSubmerged", "OnPlayerEmerged", "OnPlayerExitedWater");
        assertThat(duel.printedBy(8, """
                mod.UndeployPlayer(bob);
                mod.SetWaterLevel(4);
                mod.EnableWater(true);
                await wait(5);
                say(state(ann, Is.IsInWater), where(ann));
                mod.EnableWater(false);"""))
                .containsExactly(
                        "OnPlayerEnteredWater 0",
                        "OnPlayerSubmerged 0",
                        "OnPlayerEmerged 0",
                        "true -20,2.8,0",
                        "OnPlayerExitedWater 0");
    }

    @Test
    void aDiverDrownsWhenOutOfBreath() {
        try (PortalMatch match = new Duel().hearing("OnPlayerDied").play("""
                mod.SkipManDown(ann, true);
                mod.SetPlayerBreathTime(ann, 0.1);
                mod.SetWaterLevel(1);
                mod.EnableWater(true);""")) {
            match.input(new MatchInput.Action("ann", "stance", List.of(), "prone"))
                    .step(240);
            assertThat(match.printed()).containsExactly("OnPlayerDied 0 0 Drowning");
        }
    }

    @Test
    void theTrainStopsAtItsTerminalOrWhenTold() {
        assertThat(new Duel().hearing("OnGolmudTrainStopped").printedBy(10, """
                mod.GolmudTrainSendMoveCommand(mod.GolmudTrainMoveCommands.MoveWest);
                await wait(1);
                mod.GolmudTrainSendMoveCommand(mod.GolmudTrainMoveCommands.Stop);
                say(mod.GetGolmudTrainLocation());
                mod.GolmudTrainSendMoveCommand(mod.GolmudTrainMoveCommands.MoveEast);"""))
                .containsExactly(
                        "-10,0,0",
                        "OnGolmudTrainStopped GolmudTrainStopReason.StoppedInTransit",
                        "OnGolmudTrainStopped GolmudTrainStopReason.ReachedEastTerminal");
    }
}
