package dev.tickhost.engine.api;

import java.util.List;

/**
 * One parameter of an overload.
 *
 * @param types the script types that it accepts, or just {@link #ANY}
 */
public record Parameter(String name, List<String> types) {
    public static final String ANY = "Any";

    boolean accepts(ValueType type) {
        return types.contains(type.name()) || types.contains(type.family()) || types.contains(ANY);
    }

    @Override
    public String toString() {
        return name + ": " + String.join(" | ", types);
    }
}
