package dev.tickhost.api.web;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the cursor of the following page, or null on the last one
 */
public record Page<T>(List<T> items, @Nullable String next) {
    /** Makes a page from a query that asked for one row more than the limit. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, ?> cursor) {
        return rows.size() <= limit
                ? new Page<>(rows, null)
                : new Page<>(rows.subList(0, limit), String.valueOf(cursor.apply(rows.get(limit - 1))));
    }

    /** A list that is never longer than one page. */
    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }

    public <R> Page<R> map(Function<T, R> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
