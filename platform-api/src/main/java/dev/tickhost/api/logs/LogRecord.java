package dev.tickhost.api.logs;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;

/**
 * One line of a match's log.
 *
 * @param seq its place in the log, and the cursor of what follows it
 */
public record LogRecord(
        String type,
        long seq,
        long tick,
        String stage,

        @Schema(allowableValues = {"debug", "info", "warn", "error"})
        String level,

        @Schema(allowableValues = {"script", "engine"}) String source,
        String message,
        List<String> stack) {
    static final Set<String> LEVELS = Set.of("debug", "info", "warn", "error");
}
