package dev.tickhost.protocol;

/**
 * Sets or adds to one named value of one player, in the match's experience.
 *
 * @param seq rises with each write of the match, so that a repeated report adds nothing twice
 */
public record LeaderboardWrite(
        long seq, String user, String playerName, String field, double value, boolean overwrite) {}
