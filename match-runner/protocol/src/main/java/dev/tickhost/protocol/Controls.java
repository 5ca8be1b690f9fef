package dev.tickhost.protocol;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What people want of a match. This is a state and not a queue of commands, so getting it twice does no harm: the runner
 * acts on whatever differs from the previous revision.
 *
 * @param granted whether the match may use 60 Hz; when it turns false, a Portal match drops to 30 Hz and an Easel match
 *     to half its allowance
 * @param simulatedPlayers how many there should be
 * @param samplingRequests each time this rises, sample the script's stacks for a while and report a new profile
 * @param disableReason once set, disable the script and play on
 * @param stopReason once set, end the match
 */
public record Controls(
        UUID matchId,
        long revision,
        boolean granted,
        int simulatedPlayers,
        int samplingRequests,
        @Nullable String disableReason,
        @Nullable String stopReason) {}
