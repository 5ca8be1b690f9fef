package dev.tickhost.protocol;

import java.util.List;
import java.util.UUID;

/** News of any number of a runner's matches, stored in one transaction. */
public record Report(UUID runnerId, List<MatchReport> matches) {}
