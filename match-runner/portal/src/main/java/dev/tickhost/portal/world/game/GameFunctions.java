package dev.tickhost.portal.world.game;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.soldier.Roster;
import org.jspecify.annotations.Nullable;

/** The {@code mod} functions on scores, time and the end of the game. A match has one stage, whichever a call names. */
public final class GameFunctions {
    private final Game game;
    private final Roster roster;

    public GameFunctions(Game game, Roster roster) {
        this.game = game;
        this.roster = roster;
    }

    /** A team's or a player's score. */
    @ScriptFunction
    double getGameModeScore(@As("Player | Team") Handle scorer) {
        return scorer.kind() == ObjectKind.TEAM
                ? game.score(scorer.id())
                : roster.require(scorer).score();
    }

    /** Sets a team's or a player's score. Only a team's can reach the target. */
    @ScriptFunction
    void setGameModeScore(
            @As("Player | Team") Handle scorer,
            double newScore,
            @As("GameStageType") @Nullable EnumMember gameStageType) {
        if (scorer.kind() == ObjectKind.TEAM) {
            game.setScore(scorer.id(), newScore);
        } else {
            roster.require(scorer).setScore(Game.finite(newScore));
        }
    }

    /** Sets the score that a team starts from. If that is above the target, the team counts down to it. */
    @ScriptFunction
    void setGameModeInitialScore(
            @As("Team") Handle team, double initialScore, @As("GameStageType") @Nullable EnumMember gameStageType) {
        game.setInitialScore(team.id(), initialScore);
    }

    /** Sets the score that ends the game when any team reaches it. */
    @ScriptFunction
    void setGameModeTargetScore(double newScore) {
        game.setTarget(0, newScore);
    }

    /** Sets the score that ends the game when one team reaches it. */
    @ScriptFunction("SetGameModeTargetScore")
    void setTeamTargetScore(
            @As("Team") Handle team, double newScore, @As("GameStageType") @Nullable EnumMember gameStageType) {
        game.setTarget(team.id(), newScore);
    }

    /** The target score for every team; zero if there is none. */
    @ScriptFunction
    double getTargetScore() {
        return game.target(0);
    }

    /** Chooses whether the team that has come furthest toward the target wins, or the one that has come least far. */
    @ScriptFunction
    void setGameModeCriteria(@As("ScoreCriteria") EnumMember criteria) {
        game.lowestProgressWins = criteria.is("LowestProgress");
    }

    /** Sets the game's length in seconds, counted from its first tick. Zero means no limit. */
    @ScriptFunction
    void setGameModeTimeLimit(double newTimeLimit) {
        game.clock.setLimit(newTimeLimit);
    }

    /** The game's length in seconds. */
    @ScriptFunction
    double getRoundTime() {
        return game.clock.limitSeconds();
    }

    /** The seconds on the game's clock. */
    @ScriptFunction
    double getMatchTimeElapsed() {
        return game.clock.elapsedSeconds();
    }

    /** The seconds left until the time limit. */
    @ScriptFunction
    double getMatchTimeRemaining() {
        return Math.max(0, game.clock.limitSeconds() - game.clock.elapsedSeconds());
    }

    /** Stops the game's clock, or starts it again. Waits carry on regardless. */
    @ScriptFunction
    void pauseGameModeTime(boolean pauseTimer) {
        game.clock.pause(pauseTimer);
    }

    /** Sets the game's clock back to zero. */
    @ScriptFunction
    void resetGameModeTime() {
        game.clock.reset();
    }

    /** Ends the game with a win for a team, or for a player's team. Team 0 makes it a draw. */
    @ScriptFunction
    void endGameMode(@As("Player | Team") Handle winner) {
        game.end(
                winner.kind() == ObjectKind.TEAM
                        ? winner.id()
                        : roster.require(winner).team());
    }
}
