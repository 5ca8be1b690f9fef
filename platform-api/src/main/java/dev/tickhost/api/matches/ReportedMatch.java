package dev.tickhost.api.matches;

import dev.tickhost.protocol.Assignment.BudgetLimits;
import dev.tickhost.protocol.MatchReport;
import java.util.UUID;

/** A report whose fencing token has been checked, beside what is stored of its match. */
public record ReportedMatch(
        MatchReport report,
        UUID experienceId,
        boolean qualifying,
        boolean replay,
        int maxSeconds,
        BudgetLimits budgets,
        Tally tally,
        SpareStorage storage) {

    public UUID id() {
        return report.matchId();
    }
}
