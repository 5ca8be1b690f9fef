package dev.tickhost.protocol;

import java.util.Map;

/** One player's values, by field. */
public record LeaderboardRow(String user, String playerName, Map<String, Double> values) {}
