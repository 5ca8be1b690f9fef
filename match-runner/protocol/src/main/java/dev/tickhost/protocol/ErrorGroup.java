package dev.tickhost.protocol;

import java.util.List;
import java.util.Objects;

/**
 * Every occurrence of one error at one stack.
 *
 * @param id the group's number within its match; its key
 * @param level {@code error} when uncaught, {@code warn} when the script caught it
 * @param count occurrences since the match began
 */
public record ErrorGroup(
        int id, String level, String message, List<String> stack, long count, long firstTick, long lastTick) {
    public ErrorGroup {
        Objects.requireNonNull(level, "level");
        Objects.requireNonNull(message, "message");
        stack = List.copyOf(stack);
    }
}
