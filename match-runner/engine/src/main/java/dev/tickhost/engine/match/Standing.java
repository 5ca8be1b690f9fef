package dev.tickhost.engine.match;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the game stands.
 *
 * @param winner a key of {@code scores}; null while the game goes on, and for a draw
 * @param players how many are in the match, real and simulated
 */
public record Standing(@Nullable String winner, Map<String, Double> scores, int players) {}
