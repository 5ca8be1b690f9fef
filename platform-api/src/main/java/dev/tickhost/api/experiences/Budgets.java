package dev.tickhost.api.experiences;

import dev.tickhost.protocol.Assignment.BudgetLimits;
import jakarta.persistence.Embeddable;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;

/**
 * What the script of each match of an experience may use.
 *
 * @param bucketMillis the size of the time bucket
 * @param allowancePercent the share of each tick period that the bucket gains
 */
@Embeddable
public record Budgets(
        @Min(10) @Max(60_000) int bucketMillis,
        @Min(1) @Max(100) int allowancePercent,
        @Min(4) @Max(1_024) int memoryMib) {
    static final Budgets DEFAULTS = new Budgets(1_000, 50, 64);

    BudgetLimits limits() {
        return new BudgetLimits(bucketMillis, allowancePercent, (long) memoryMib << 20);
    }
}
