package dev.tickhost.api.matches;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickhost.api.web.Problem;
import java.util.Locale;
import java.util.stream.Stream;

/** Where a match is in its life. It never returns to the queue, and never leaves ended or lost. */
public enum MatchState {
    QUEUED,
    RUNNING,
    SLEEPING,
    ENDED,
    LOST;

    /** SQL for a match that a runner holds. Partial indexes have this very condition. */
    public static final String IS_PLACED = " state in ('running', 'sleeping') ";

    /** SQL for a match that is queued or placed. */
    public static final String IS_UNFINISHED = " state in ('queued', 'running', 'sleeping') ";

    /** SQL for a match that is not a replay. Lists and the fleet's health show only these. */
    public static final String IS_ORIGINAL = " replay_of is null ";

    static MatchState of(String label) {
        return Stream.of(values())
                .filter(state -> state.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> Problem.badRequest("state must be queued, running, sleeping, ended or lost."));
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFinished() {
        return this == ENDED || this == LOST;
    }
}
