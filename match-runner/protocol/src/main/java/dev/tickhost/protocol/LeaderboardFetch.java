package dev.tickhost.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the best players, highest first by the first field, with later fields breaking ties. A missing value is 0.
 *
 * @param user if set, asks instead for that player's row, with every field that they have
 */
public record LeaderboardFetch(
        long requestId,
        List<String> fields,
        int limit,
        @Nullable String user) {
    public LeaderboardFetch {
        fields = List.copyOf(fields);
    }

    public static final int MAX_ROWS = 100;
}
