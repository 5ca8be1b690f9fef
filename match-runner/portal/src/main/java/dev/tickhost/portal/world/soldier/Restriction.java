package dev.tickhost.portal.world.soldier;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An input that a script can take away from a soldier. */
public enum Restriction {
    CAMERA_PITCH,
    CAMERA_YAW,
    CROUCH,
    CYCLE_FIRE,
    CYCLE_PRIMARY,
    FIRE_WEAPON,
    INTERACT,
    JUMP,
    MOVE_FORWARD_BACK,
    MOVE_LEFT_RIGHT,
    PRONE,
    RELOAD,
    SELECT_CHARACTER_GADGET,
    SELECT_MELEE,
    SELECT_OPEN_GADGET,
    SELECT_PRIMARY,
    SELECT_SECONDARY,
    SELECT_THROWABLE,
    SPRINT,
    ZOOM;

    private static final Map<String, Restriction> BY_NAME = new HashMap<>();

    static {
        for (Restriction restriction : values()) {
            BY_NAME.put(restriction.name().replace("_", ""), restriction);
        }
    }

    /** The restriction for a member of {@code RestrictedInputs}; null for an input that our soldiers do not have. */
    static @Nullable Restriction named(String member) {
        return BY_NAME.get(member.toUpperCase(Locale.ROOT));
    }
}
