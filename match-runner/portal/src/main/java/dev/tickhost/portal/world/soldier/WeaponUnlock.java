package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;

/** An event's opaque answer to "with what?", which scripts compare with a weapon or a gadget. */
record WeaponUnlock(String name) implements HostValue {
    static final WeaponUnlock NONE = new WeaponUnlock("");
    private static final ValueType TYPE = ValueType.of("WeaponUnlock");

    @Override
    public ValueType type() {
        return TYPE;
    }
}
