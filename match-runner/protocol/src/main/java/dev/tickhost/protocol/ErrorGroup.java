package dev.tickhost.protocol;

import java.util.List;

/**
 * Every occurrence of one error at one stack.
 *
 * @param id the group's number within its match; its key
 * @param count occurrences since the match began
 */
public record ErrorGroup(int id, String message, List<String> stack, long count, long firstTick, long lastTick) {}
