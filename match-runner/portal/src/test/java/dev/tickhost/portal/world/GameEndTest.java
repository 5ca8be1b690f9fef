package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.match.Ending;
import dev.tickhost.portal.PortalMatch;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameEndTest {
    private static final String TEAMS = "const one = mod.GetTeam(1), two = mod.GetTeam(2);\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "draw", textBlock = """
            2    | mod.SetGameModeTargetScore(5); mod.SetGameModeScore(one, 4); mod.SetGameModeScore(two, 5);
            1    | mod.SetGameModeTargetScore(one, 2); mod.SetGameModeScore(one, 2); mod.SetGameModeScore(two, 50);
            2    | mod.SetGameModeTimeLimit(2); mod.SetGameModeScore(two, 1);
            draw | mod.SetGameModeTimeLimit(2);
            2    | mod.EndGameMode(bob); mod.EndGameMode(one);
            draw | mod.SetGameModeScore(one, 9); mod.EndGameMode(mod.GetTeam(0));
            """)
    void theGameEndsWithAWinner(@Nullable String winner, String statements) {
        try (PortalMatch match =
                new Duel().hearing("OnGameModeEnding").play(TEAMS + statements).step(60)) {
            assertThat(match.summary().ending()).isEqualTo(Ending.GAME_OVER);
            assertThat(match.summary().standing().winner()).isEqualTo(winner);
            assertThat(match.printed()).containsExactly("OnGameModeEnding");
        }
    }

    @Test
    void theTeamWithTicketsLeftWinsUnderLowestProgress() {
        try (PortalMatch match = new Duel().play(TEAMS + """
                mod.SetGameModeCriteria(mod.ScoreCriteria.LowestProgress);
                mod.SetGameModeInitialScore(one, 100);
                mod.SetGameModeInitialScore(two, 100);
                mod.SetGameModeTargetScore(0);
                await wait(1);
                mod.SetGameModeScore(two, 30);
                mod.SetGameModeScore(one, 0);""")) {
            assertThat(match.step(20).summary().ending()).isNull();
            assertThat(match.step(20).summary().standing().winner()).isEqualTo("2");
        }
    }

    @Test
    void thereIsNoTargetUntilOneIsSetAndAnHourToPlay() {
        try (PortalMatch match = new Duel()
                .play(TEAMS + "mod.SetGameModeScore(one, 1e6); say(mod.GetTargetScore(), mod.GetRoundTime());")) {
            assertThat(match.step(30).summary().ending()).isNull();
            assertThat(match.printed()).containsExactly("0 3600");
        }
    }

    @Test
    void aHandlerOfTheTimeLimitMayAddOvertime() {
        Duel duel = new Duel().hearing("OnGameModeEnding").alsoExporting("""
                export function OnTimeLimitReached() { say(mod.GetMatchTimeElapsed()); mod.SetGameModeTimeLimit(3); }""");
        assertThat(duel.printedBy(5, "mod.SetGameModeTimeLimit(2);")).containsExactly("2", "3", "OnGameModeEnding");
    }

    @Test
    void theClockCanBePausedAndReset() {
        assertThat(new Duel().printedBy(5, """
                mod.ResetGameModeTime();
                await wait(1);
                mod.PauseGameModeTime(true);
                await wait(2);
                mod.PauseGameModeTime(false);
                await wait(0.5);
                say(mod.GetMatchTimeElapsed(), mod.GetMatchTimeRemaining());""")).containsExactly("1.5 3598.5");
    }
}
