package dev.tickhost.protocol;

import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** News of any number of a runner's matches, stored in one transaction. */
public record Report(UUID runnerId, List<MatchReport> matches) {
    public Report {
        Objects.requireNonNull(runnerId, "runnerId");
        matches = List.copyOf(matches);
    }
}
