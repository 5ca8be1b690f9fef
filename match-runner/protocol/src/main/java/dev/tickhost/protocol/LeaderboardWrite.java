package dev.tickhost.protocol;

import java.util.Objects;

/**
 * Changes one named value of one player, in the match's experience.
 *
 * @param seq rises with each write of the match, so that a repeated report adds nothing twice
 */
public record LeaderboardWrite(long seq, String user, String playerName, String field, Mode mode, double value) {
    public LeaderboardWrite {
        Objects.requireNonNull(user, "user");
        Objects.requireNonNull(playerName, "playerName");
        Objects.requireNonNull(field, "field");
        Objects.requireNonNull(mode, "mode");
    }

    /** How the value is combined with the stored one, which starts at 0. */
    public enum Mode {
        ADD,
        SET,
        MAX
    }
}
