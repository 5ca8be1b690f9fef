package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;

/** An event's opaque answer to "died how?", which scripts compare with a member of {@code PlayerDeathTypes}. */
record DeathType(String name) implements HostValue {
    private static final ValueType TYPE = ValueType.of("DeathType");

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public boolean shared() {
        return true;
    }
}
