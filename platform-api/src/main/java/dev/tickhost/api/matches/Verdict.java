package dev.tickhost.api.matches;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;

/** How a match is doing, from best to worst. */
public enum Verdict {
    HEALTHY,
    STRAINED,
    THROTTLED,
    DISABLED,
    LOST;

    /** SQL for the verdict of match {@code m}, as its place in this list. */
    public static final String RANK_SQL = """
            (case when m.state = 'lost' then 4 when m.disabled_for is not null then 3
                when m.throttled_reason is not null then 2 when m.strained then 1 else 0 end)""";

    private static final List<Verdict> BY_RANK = List.of(values());

    /** The verdict that {@link #RANK_SQL} gave. */
    public static Verdict ranked(int rank) {
        return BY_RANK.get(rank);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
