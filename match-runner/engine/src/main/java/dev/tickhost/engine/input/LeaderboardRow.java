package dev.tickhost.engine.input;

import java.util.List;

/** One player's values, in the order of the fields that were asked for. */
public record LeaderboardRow(String user, String name, List<Double> values) {
    public LeaderboardRow {
        values = List.copyOf(values);
    }
}
