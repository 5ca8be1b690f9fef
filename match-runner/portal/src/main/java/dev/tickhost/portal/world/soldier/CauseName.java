package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;

/** An event's opaque answer to "how?", which scripts compare with a member of the enum that goes with its type. */
record CauseName(ValueType type, String name) implements HostValue {
    static final ValueType DAMAGE = ValueType.of("DamageType");
    static final ValueType DEATH = ValueType.of("DeathType");

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public String toString() {
        return type + "[name=" + name + "]";
    }
}
