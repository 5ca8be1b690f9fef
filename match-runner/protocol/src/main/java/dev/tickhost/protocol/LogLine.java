package dev.tickhost.protocol;

import java.util.List;
import java.util.Objects;

/**
 * One record of a match's log.
 *
 * @param seq 1 for the match's first line, and one more for each that follows. Dropped lines take no number: a line of
 *     their own counts them
 * @param level {@code debug}, {@code info}, {@code warn} or {@code error}
 * @param source {@code script} or {@code engine}
 * @param stack the creator's own frames, innermost first
 */
public record LogLine(
        long seq, long tick, String stage, String level, String source, String message, List<String> stack) {
    public LogLine {
        Objects.requireNonNull(stage, "stage");
        Objects.requireNonNull(level, "level");
        Objects.requireNonNull(source, "source");
        Objects.requireNonNull(message, "message");
        stack = List.copyOf(stack);
    }
}
