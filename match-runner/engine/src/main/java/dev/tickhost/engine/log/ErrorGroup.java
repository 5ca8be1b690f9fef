package dev.tickhost.engine.log;

import java.util.List;

/** One distinct error, printed once and counted after that. Level is error when uncaught, and warn when caught. */
public record ErrorGroup(
        int id, Level level, String message, List<String> stack, long count, long firstTick, long lastTick) {
    ErrorGroup repeatedAt(long tick) {
        return new ErrorGroup(id, level, message, stack, count + 1, firstTick, tick);
    }
}
