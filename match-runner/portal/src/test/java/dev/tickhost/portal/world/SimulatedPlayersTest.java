package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import org.junit.jupiter.api.Test;

class SimulatedPlayersTest {
    @Test
    void fightUntilATeamReachesTheTarget() {
        try (PortalMatch match = new PortalMatch("""
                export function OnGameModeStarted() { mod.SetGameModeTargetScore(20); }
                export function OnPlayerEarnedKill(killer) {
                    const team = mod.GetTeam(killer);
                    mod.SetGameModeScore(team, mod.GetGameModeScore(team) + 1);
                }""").fightingPlayers(16).step(30 * 300)) {
            assertThat(match.summary().standing().winner()).isNotNull();
            assertThat(match.errors()).isEmpty();
        }
    }
}
