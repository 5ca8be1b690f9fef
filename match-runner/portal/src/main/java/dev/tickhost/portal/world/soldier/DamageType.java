package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;

/** An event's opaque answer to "damaged how?", which scripts compare with a member of {@code PlayerDamageTypes}. */
record DamageType(String name) implements HostValue {
    private static final ValueType TYPE = ValueType.of("DamageType");

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public boolean shared() {
        return true;
    }
}
