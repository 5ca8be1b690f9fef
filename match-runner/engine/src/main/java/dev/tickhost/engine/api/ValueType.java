package dev.tickhost.engine.api;

import java.util.HashMap;
import java.util.Map;

/** A type as overloads see it. Make each one once and keep it in a constant. */
public final class ValueType {
    private static final Map<String, Integer> IDS = new HashMap<>();

    public static final ValueType NUMBER = of("number");
    public static final ValueType BOOLEAN = of("boolean");
    public static final ValueType STRING = of("string");
    public static final ValueType VECTOR = of("Vector");

    private final String name;
    final int id;
    final int familyId;

    private ValueType(String name, String family) {
        this.name = name;
        this.id = idOf(name);
        this.familyId = idOf(family);
    }

    public static ValueType of(String name) {
        return new ValueType(name, name);
    }

    /** A type that is also accepted wherever {@code family} is, as a Player is for an Object. */
    public static ValueType of(String name, String family) {
        return new ValueType(name, family);
    }

    static synchronized int idOf(String name) {
        Integer known = IDS.putIfAbsent(name, IDS.size());
        return known == null ? IDS.size() - 1 : known;
    }

    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
