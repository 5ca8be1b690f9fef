package dev.tickhost.portal.variable;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import org.jspecify.annotations.Nullable;

/** Names a variable: a number, and the object that it belongs to unless it is global. */
public final class Variable implements HostValue {
    static final long GLOBAL = -1;

    private static final ValueType TYPE = ValueType.of("Variable");

    /** The editor's limit on variables, and enough ids for every player. */
    private static final int SHARED_RANGE = 128;

    final long ownerKey;
    final int index;

    /** Saves the look-up when a script keeps the variable. Stale once the cell is dropped. */
    @Nullable
    Cell cell;

    Variable(long ownerKey, int index) {
        this.ownerKey = ownerKey;
        this.index = index;
    }

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public boolean shared() {
        int ownerId = (int) ownerKey;
        return index >= 0 && index < SHARED_RANGE && ownerId >= GLOBAL && ownerId < SHARED_RANGE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Variable variable && ownerKey == variable.ownerKey && index == variable.index;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(ownerKey * 1_000_003) * 131 + index;
    }

    @Override
    public String toString() {
        return (ownerKey == GLOBAL ? "GlobalVariable(" : "ObjectVariable(") + index + ")";
    }
}
