package dev.tickhost.protocol;

import java.util.List;
import java.util.UUID;

/**
 * The answer to a {@link Poll}.
 *
 * @param assignments matches to start
 * @param controls newer controls for matches that the runner holds
 * @param refused held matches that are no longer this runner's: end them and report nothing more
 */
public record Orders(List<Assignment> assignments, List<Controls> controls, List<UUID> refused) {
    public boolean hasWork() {
        return !assignments.isEmpty() || !controls.isEmpty() || !refused.isEmpty();
    }
}
