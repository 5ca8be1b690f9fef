package dev.tickhost.cli.verify;

import dev.tickhost.engine.log.LogRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param failure null if the test passed
 * @param log the last lines of the match and of the test, in order
 */
record TestResult(
        String file, String name, long millis, @Nullable Failure failure, List<LogRecord> log) {
    /** @param stack innermost first: the script's frames if it was the script that failed, and then the test's */
    record Failure(String message, List<String> stack) {}

    boolean passed() {
        return failure == null;
    }
}
