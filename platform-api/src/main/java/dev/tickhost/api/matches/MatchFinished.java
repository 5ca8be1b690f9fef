package dev.tickhost.api.matches;

import java.util.UUID;

/** Published once for each match, inside the transaction that finishes it and after its last report is stored. */
public record MatchFinished(UUID matchId, MatchState state, String reason) {}
