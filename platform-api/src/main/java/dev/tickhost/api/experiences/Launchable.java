package dev.tickhost.api.experiences;

import dev.tickhost.protocol.Assignment.BudgetLimits;
import java.util.List;
import java.util.UUID;

/**
 * A version that a match may be started from.
 *
 * @param profile {@code portal} or {@code easel}
 */
public record Launchable(
        UUID experienceId,
        UUID ownerId,
        UUID versionId,
        String digest,
        String profile,
        List<String> maps,
        boolean sixtyHzGranted,
        BudgetLimits budgets) {}
