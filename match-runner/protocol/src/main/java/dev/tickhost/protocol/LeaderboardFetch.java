package dev.tickhost.protocol;

import java.util.List;

/**
 * Asks for the best players, highest first by the first field, with later fields breaking ties. A missing value is 0.
 */
public record LeaderboardFetch(long requestId, List<String> fields, int limit) {
    public LeaderboardFetch {
        fields = List.copyOf(fields);
    }

    public static final int MAX_ROWS = 100;
}
