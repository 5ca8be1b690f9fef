package dev.tickhost.engine.api;

import java.util.List;

/** One parameter of an overload. */
public final class Parameter {
    public static final String ANY = "Any";

    private final String name;
    private final List<String> types;
    private final int[] typeIds;

    public Parameter(String name, String... types) {
        this.name = name;
        this.types = List.of(types);
        this.typeIds = new int[this.types.contains(ANY) ? 0 : types.length];
        for (int i = 0; i < typeIds.length; i++) {
            typeIds[i] = ValueType.idOf(types[i]);
        }
    }

    public String name() {
        return name;
    }

    /** The script types that it accepts, or just {@link #ANY}. */
    public List<String> types() {
        return types;
    }

    boolean accepts(ValueType type) {
        for (int id : typeIds) {
            if (id == type.id || id == type.familyId) {
                return true;
            }
        }
        return typeIds.length == 0;
    }

    @Override
    public String toString() {
        return name + ": " + String.join(" | ", types);
    }
}
