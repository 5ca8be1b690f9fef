package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.match.Standing;
import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.world.soldier.SoldierView;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedPlayersTest {
    private static final int MINUTE = 60 * 30;
    private static final String[] BUSY_MAP = {
        Duel.base(1, -100),
        Duel.base(2, 100),
        Duel.zone("CapturePoint", "CaptureArea", 200, 0, 40),
        PortalMatch.placed("MCOM", 1, 30, -20),
        PortalMatch.placed("InteractPoint", 2, -80, 10),
        "{\"type\":\"VehicleSpawner\",\"VehicleType\":\"Vector\",\"P_AutoSpawnEnabled\":true,\"position\":{\"x\":-95}}"
    };

    private static String listeningTo(String... events) {
        return Arrays.stream(events).map("export function %s() {}\n"::formatted).collect(Collectors.joining());
    }

    @Test
    void theyFightUntilATeamReachesTheTarget() {
        try (PortalMatch match = new PortalMatch("""
                export function OnGameModeStarted() { mod.SetGameModeTargetScore(20); }
                export function OnPlayerEarnedKill(killer) {
                    const team = mod.GetTeam(killer);
                    mod.SetGameModeScore(team, mod.GetGameModeScore(team) + 1);
                }""").fightingPlayers(16).step(5 * MINUTE)) {
            Standing standing = match.summary().standing();
            assertThat(standing.scores().get(standing.winner())).isGreaterThanOrEqualTo(20);
        }
    }

    @ParameterizedTest
    @CsvSource({"30, 1", "30, 100", "60, 100"})
    void theyJoinAndDeployWithinThreeSecondsAndIdleOnesThenDoNothing(int rate, long count) {
        try (PortalMatch match = new PortalMatch(listeningTo("OnPlayerDeployed"))
                .config(config -> config.withTickRate(rate, true))
                .idlePlayers((int) count)) {
            assertThat(match.step(3 * rate).summary().events()).containsEntry("OnPlayerDeployed", count);
            List<SoldierView> before = match.drawn(SoldierView.class);
            assertThat(match.step(300).drawn(SoldierView.class)).isEqualTo(before);
        }
    }

    @Test
    void theyCaptureArmDefuseReviveDriveAndInteract() {
        String[] events = {
            "OnCapturePointCaptured",
            "OnMCOMArmed",
            "OnMCOMDefused",
            "OnRevived",
            "OnPlayerEnterVehicle",
            "OnPlayerExitVehicle",
            "OnPlayerInteract",
            "OnPlayerEarnedKillAssist"
        };
        String mendsTheMcom = """
                export function OnMCOMDestroyed(mcom) {
                    mod.EnableGameModeObjective(mcom, false);
                    mod.EnableGameModeObjective(mcom, true);
                }""";
        try (PortalMatch match = new PortalMatch(listeningTo(events) + mendsTheMcom)
                .map(BUSY_MAP)
                .fightingPlayers(24)
                .step(8 * MINUTE)) {
            assertThat(match.summary().events()).containsKeys(events);
        }
    }

    @Test
    void theyCarryASpawnedFlagToTheTriggerNearestHome() {
        try (PortalMatch match = new PortalMatch("""
                const place = mod.CreateVector(150, 1, 30);
                let carrier = -1;
                export function OnGameModeStarted() { mod.SpawnObject(mod.RuntimeSpawn_Common.InteractPoint, place, place); }
                export function OnPlayerInteract(player, flag) { carrier = mod.GetObjId(player); mod.UnspawnObject(flag); }
                export function OnPlayerEnterAreaTrigger(player, goal) {
                    if (mod.GetObjId(player) === carrier) { console.log(mod.GetObjId(goal)); mod.EndGameMode(player); }
                }""")
                .map(
                        Duel.base(1, -100),
                        Duel.zone("AreaTrigger", "Area", 1, -90, 20),
                        Duel.zone("AreaTrigger", "Area", 2, 170, 20))
                .fightingPlayers(1)
                .step(5 * MINUTE)) {
            assertThat(match.printed()).containsExactly("1");
        }
    }

    @Test
    void theyGoToAWorldIconButNotToAnAreaOnAnotherLevel() {
        String cellar = """
                {"type":"CapturePoint","ObjId":1,"position":{"x":5,"y":-150}}""";
        try (PortalMatch match = new PortalMatch(listeningTo("OnPlayerEnterCapturePoint") + """
                const place = mod.CreateVector(300, 2, 300);
                export function OnGameModeStarted() { mod.SpawnObject(mod.RuntimeSpawn_Common.WorldIcon, place, place); }
                export function OngoingPlayer(player) {
                    if (mod.DistanceBetween(mod.GetObjectPosition(player), place) < 3) mod.EndGameMode(player);
                }""")
                .map(Duel.base(1, 0), cellar)
                .fightingPlayers(1)
                .step(5 * MINUTE)) {
            assertThat(match.summary().standing().winner()).isEqualTo("1");
            assertThat(match.summary().events()).doesNotContainKey("OnPlayerEnterCapturePoint");
        }
    }

    @Test
    void theyPressButtonsThatAreShownToThem() {
        try (PortalMatch match = new PortalMatch("""
                export function OnPlayerDeployed(player) {
                    const size = mod.CreateVector(100, 40, 0);
                    mod.AddUIButton("ready", size, size, mod.UIAnchor.Center, player);
                    mod.EnableUIInputMode(true, player);
                }
                export function OnPlayerUIButtonEvent(player, button) { console.log(mod.GetUIWidgetName(button)); }""").fightingPlayers(1).step(MINUTE / 4)) {
            assertThat(match.printed()).contains("ready");
            String user = match.drawn(SoldierView.class).getFirst().user();
            assertThat(match.scene().values())
                    .as("a viewer can watch their HUD")
                    .anyMatch(item -> Set.of(user).equals(item.audience()));
        }
    }

    @Test
    void aScriptedInputOverridesTheirOwnWill() {
        try (PortalMatch match = new PortalMatch(listeningTo("OnPlayerInteract"))
                .map(Duel.base(1, 0), Duel.base(2, 900), PortalMatch.placed("InteractPoint", 7, 0, 30))
                .fightingPlayers(2)) {
            match.step(90)
                    .act("simulated:*", "hold")
                    .act("simulated:1", "use", 7)
                    .step(MINUTE);
            assertThat(match.summary().events()).containsEntry("OnPlayerInteract", 1L);
        }
    }

    @Test
    void withChurnSeveralLeaveInOneTickAndOthersJoinLate() {
        try (PortalMatch match = new PortalMatch("""
                export function OnPlayerLeaveGame() { console.log("left"); }
                export function OnPlayerJoinGame() {}""")
                .config(config -> config.withPlayers(12, false, true))
                .step(3 * MINUTE)) {
            assertThat(match.summary().events().get("OnPlayerJoinGame")).isGreaterThan(20);
            assertThat(Set.copyOf(match.timeline()))
                    .hasSizeLessThan(match.timeline().size());
        }
    }

    @Test
    void theirNumberCanChangeAndOneGivesUpItsPlaceToARealPlayer() {
        try (PortalMatch match = new PortalMatch(null).idlePlayers(100).step(90)) {
            assertThat(match.join("ann").step(30).drawn(SoldierView.class))
                    .hasSize(100)
                    .anyMatch(view -> view.name().equals("ann"));
            assertThat(match.input(new MatchInput.SimulatedPlayers(3)).step(1).drawn(SoldierView.class))
                    .hasSize(4);
        }
    }

    @Test
    void theSameSeedGivesTheSameMatch() {
        assertThat(hashAfterAMinute(7)).isEqualTo(hashAfterAMinute(7)).isNotEqualTo(hashAfterAMinute(8));
    }

    private static String hashAfterAMinute(long seed) {
        try (PortalMatch match = new PortalMatch(null)
                .map(BUSY_MAP)
                .config(config -> config.withSeed(seed).withPlayers(32, false, true))) {
            return match.step(MINUTE).summary().stateHash();
        }
    }
}
