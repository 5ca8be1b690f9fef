package dev.tickhost.protocol;

import java.util.List;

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
        long seq, long tick, String stage, String level, String source, String message, List<String> stack) {}
