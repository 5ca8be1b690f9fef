package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.world.input.PlayerActions;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayersTest {
    @Test
    void onlyTheGuardStatesCanBeReadAtTheDeployScreen() {
        assertThat(new Duel().printedBy(1, """
                mod.UndeployPlayer(bob);
                say(state(bob, Is.IsAlive), state(bob, Is.IsDead), state(bob, Is.IsAISoldier));
                say(errorOf(() => where(bob)), errorOf(() => state(bob, Count.CurrentHealth)));
                say(errorOf(() => mod.EnableInputRestriction(bob, mod.RestrictedInputs.Jump, true)));"""))
                .containsExactly("false true false", "PlayerNotDeployed PlayerNotDeployed", "InvalidPlayer");
    }

    @Test
    void aLeaversIdIsInvalidUntilTheNextJoinerTakesIt() {
        try (PortalMatch match =
                new Duel().hearing("OnPlayerLeaveGame", "OnPlayerJoinGame").play("""
                const old = mod.GetPlayer(0);
                await wait(0);
                say(mod.IsPlayerValid(old), errorOf(() => mod.Kill(old)));
                await wait(0);
                say(mod.IsPlayerValid(old));""")) {
            match.step(1).leave("ann").step(1).join("cat").step(1);
            assertThat(match.printed())
                    .containsExactly("false InvalidPlayer", "OnPlayerLeaveGame 0", "true", "OnPlayerJoinGame 0");
            assertThat(match.warnings()).anyMatch(warning -> warning.contains("the id now belongs to someone else"));
        }
    }

    @Test
    void aPlayerMayJoinBeforeTheGameModeStartsButNotDeploy() {
        try (PortalMatch match = new PortalMatch("""
                export function OnPlayerJoinGame(player) { console.log("joined"); mod.DeployPlayer(player); }
                export function OnGameModeStarted() { console.log("started"); }
                export function OnPlayerDeployed() { console.log("deployed"); }""")) {
            assertThat(match.join("ann").act("ann", "deploy").step(40).timeline())
                    .containsExactly("1 pre joined", "30 pre started", "30 post deployed");
        }
    }

    @Test
    void autoSpawnWaitsForTheRedeployTimeAndForPermission() {
        assertThat(new Duel().hearing("OnPlayerDeployed").printedBy(12, """
                mod.SetSpawnMode(mod.SpawnModes.AutoSpawn);
                mod.SetRedeployTime(ann, 7);
                mod.EnablePlayerDeploy(bob, false);
                mod.Kill(ann);
                mod.Kill(bob);
                await wait(6.9);
                say("before");
                await wait(2);
                say("allowed");
                mod.EnableAllPlayerDeploy(true);"""))
                .containsExactly("before", "OnPlayerDeployed 0", "allowed", "OnPlayerDeployed 1");
    }

    @Test
    void spawningADeployedPlayerFromASpawnPointRaisesNoSecondDeploy() {
        assertThat(new Duel()
                        .with(PortalMatch.placed("SpawnPoint", 7, 5, 6))
                        .hearing("OnPlayerDeployed")
                        .printedBy(1, """
                mod.SpawnPlayerFromSpawnPoint(ann, 7);
                mod.UndeployPlayer(bob);
                mod.SpawnPlayerFromSpawnPoint(bob, mod.GetSpawnPoint(7));
                say(where(ann), where(bob));"""))
                .containsExactly("5,0,6 5,0,6", "OnPlayerDeployed 1");
    }

    @Test
    void anHqWithNoSpawnPointsIsSkipped() {
        assertThat(new Duel()
                        .with(PortalMatch.placed("HQ_PlayerSpawner", 3, 90, 90))
                        .printedBy(1, """
                const places = new Set();
                for (let i = 0; i < 20; i++) { mod.UndeployPlayer(ann); mod.DeployPlayer(ann); places.add(show(where(ann))); }
                say(...places);"""))
                .containsExactly("-20,0,0");
    }

    @Test
    void aTeleportedSoldierStaysWhereItWasPutAndFacesTheAngle() {
        assertThat(new Duel().printedBy(2, """
                mod.Teleport(ann, V(3, 12, 4), Math.PI / 2);
                await wait(1);
                say(where(ann), state(ann, mod.SoldierStateVector.GetFacingDirection));
                say(mod.WorldPositionOf(mod.ForwardVector(), ann), mod.LocalPositionOf(V(3, 12, 6), ann));""")).containsExactly("3,12,4 1,0,0", "4,12,4 2,0,0");
    }

    @Test
    void aSoldierPutHighInTheSkyComesDownByParachuteUnhurt() {
        assertThat(new Duel().printedBy(30, """
                mod.Teleport(ann, V(0, 200, 0), 0);
                await wait(5);
                say(state(ann, Is.IsParachuting));
                await wait(22);
                say(where(ann), state(ann, Count.CurrentHealth));""")).containsExactly("true", "0,0,0 100");
    }

    @Test
    void restrictionsStopInputsUntilLifted() {
        try (PortalMatch match = new Duel().play("""
                mod.EnableAllInputRestrictions(ann, true);
                await wait(1);
                say(where(ann), state(ann, Is.IsFiring));
                mod.EnableAllInputRestrictions(ann, false);
                mod.SetPlayerMovementSpeedMultiplier(ann, 2);
                await wait(1);
                say(where(ann), state(ann, Count.Speed));""")) {
            assertThat(match.act("ann", "move", 0, 1)
                            .act("ann", "fire")
                            .step(70)
                            .printed())
                    .containsExactly("-20,0,0 false", "-20,0,8 8");
        }
    }

    @Test
    void teamsAndSquadsFollowASwitch() {
        assertThat(new Duel().hearing("OnPlayerSwitchTeam").printedBy(1, """
                mod.SetTeam(bob, mod.GetTeam(1));
                say(mod.Equals(mod.GetSquad(bob), mod.GetSquad(1, 1)), mod.GetSquadName(mod.GetSquad(bob)));
                say(mod.IsSquadLeader(ann), mod.IsSquadLeader(bob));
                mod.AutoBalanceTeams();
                say(mod.GetTeam(bob), mod.ClosestPlayerTo(ZERO, mod.GetTeam(2)), mod.ClosestPlayerTo(ZERO, mod.GetTeam(3)));"""))
                .containsExactly(
                        "true Alpha", "true false", "2 1 -1", "OnPlayerSwitchTeam 1 1", "OnPlayerSwitchTeam 1 2");
    }

    @Test
    void malformedActionsAreNamedAndIgnored() {
        assertThat(PlayerActions.problem("dance", List.of(), ""))
                .get()
                .asString()
                .contains("no action \"dance\"", "goto");
        assertThat(PlayerActions.problem("goto", List.of(1.0), "")).contains("goto takes 2 or 3 numbers, not 1");
        assertThat(PlayerActions.problem("select", List.of(), "Pocket")).isPresent();
        assertThat(PlayerActions.problem("stance", List.of(), "crouch")).isEmpty();
        try (PortalMatch match = new Duel().play("await wait(1); say(where(ann));")) {
            match.act("ann", "goto", Double.NaN, 0)
                    .act("ann", "move", 1)
                    .act("ann", "dance")
                    .act("nobody", "jump");
            assertThat(match.step(40).printed()).containsExactly("-20,0,0");
        }
    }

    @Test
    void aPlayerCannotFlyByAskingForAHeight() {
        try (PortalMatch match = new Duel().play("await wait(5); say(where(ann));")) {
            assertThat(match.act("ann", "goto", -18, 500, 0).step(160).printed())
                    .containsExactly("-18,0,0");
        }
    }

    @Test
    void aPlayerDeploysAtACapturePointOnlyWhileTheTeamHoldsIt() {
        Duel duel = new Duel().with("""
                {"type":"CapturePoint","ObjId":200,"InitialOwner":"Team1","position":{"z":50},
                 "InfantrySpawnPoints_Team1":["flag"],"InfantrySpawnPoints_Team2":["flag"]},
                {"type":"SpawnPoint","id":"flag","position":{"z":70}}""");
        try (PortalMatch match = duel.play("mod.UndeployAllPlayers(); await wait(0); say(where(ann), where(bob));")) {
            assertThat(match.act("ann", "deploy", 200)
                            .act("bob", "deploy", 200)
                            .step(2)
                            .printed())
                    .containsExactly("0,0,70 20,0,0");
        }
    }
}
