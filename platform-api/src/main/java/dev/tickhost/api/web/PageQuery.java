package dev.tickhost.api.web;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.data.domain.Limit;

/** The query parameters of a list of {@link Row}s, newest first. */
@ParameterObject
public record PageQuery(@Nullable UUID cursor, @Nullable Integer limit) {
    private static final UUID AFTER_EVERY_ID = new UUID(-1, -1);
    private static final int DEFAULT_LIMIT = 50;
    private static final int MAX_LIMIT = 1_000;

    /**
     * Reads the page that was asked for.
     *
     * @param query gives the rows whose ids are below the given one, in descending order
     */
    public <T> Page<T> fetch(BiFunction<UUID, Limit, List<T>> query, Function<T, UUID> id) {
        int size = Objects.requireNonNullElse(limit, DEFAULT_LIMIT);
        if (size < 1 || size > MAX_LIMIT) {
            throw Problem.badRequest("limit must be between 1 and " + MAX_LIMIT + ".");
        }
        return Page.of(query.apply(Objects.requireNonNullElse(cursor, AFTER_EVERY_ID), Limit.of(size + 1)), size, id);
    }

    public <T extends Row> Page<T> fetch(BiFunction<UUID, Limit, List<T>> query) {
        return fetch(query, Row::getId);
    }
}
