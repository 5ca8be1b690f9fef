package dev.tickhost.engine.log;

import java.util.List;

/**
 * One line of a match's log.
 *
 * @param source {@link #SCRIPT} for console output and the script's errors, else {@link #ENGINE}
 * @param stack the creator's own frames, innermost first
 */
public record LogRecord(long tick, String stage, Level level, String source, String message, List<String> stack) {
    public static final String SCRIPT = "script";
    public static final String ENGINE = "engine";
}
