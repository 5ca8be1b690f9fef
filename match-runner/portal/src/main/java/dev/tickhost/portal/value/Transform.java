package dev.tickhost.portal.value;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import dev.tickhost.engine.api.Vec3;

/** A position, and a rotation as Euler angles in radians. */
public record Transform(Vec3 position, Vec3 rotation) implements HostValue {
    private static final ValueType TYPE = ValueType.of("Transform");

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public long retainedBytes() {
        return 72;
    }
}
