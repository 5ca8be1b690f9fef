package dev.tickhost.api.matches;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a match is doing, from best to worst. */
public enum Verdict {
    HEALTHY,
    STRAINED,
    THROTTLED,
    DISABLED,
    LOST;

    /** SQL for the ordinal of the verdict of match {@code m}. */
    public static final String ORDINAL_SQL = """
            (case when m.state = 'lost' then 4 when m.disabled_for is not null then 3
                when m.throttled_reason is not null then 2 when m.strained then 1 else 0 end)""";

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
