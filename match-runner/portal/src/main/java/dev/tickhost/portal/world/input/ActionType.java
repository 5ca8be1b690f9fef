package dev.tickhost.portal.world.input;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The actions that a player's input can name, with the numbers that each takes. */
enum ActionType {
    DEPLOY(0, 1),
    REDEPLOY(0, 0),
    TEAM(1, 1),
    MOVE(2, 2),
    GOTO(2, 3),
    AIM(2, 3),
    FIRE(0, 1),
    ZOOM(0, 1),
    SPRINT(0, 1),
    LASER(0, 0),
    JUMP(0, 0),
    STANCE(0, 0),
    RELOAD(0, 0),
    SELECT(0, 0),
    INTERACT(0, 0),
    USE(1, 1),
    ENTER(0, 0),
    EXIT(0, 0),
    SEAT(1, 1),
    PRESS(0, 1),
    HOLD(0, 0),
    RESUME(0, 0);

    private static final Map<String, ActionType> BY_NAME = new LinkedHashMap<>();

    static {
        for (ActionType type : values()) {
            BY_NAME.put(type.name().toLowerCase(Locale.ROOT), type);
        }
    }

    final int fewestNumbers;
    final int mostNumbers;

    ActionType(int fewestNumbers, int mostNumbers) {
        this.fewestNumbers = fewestNumbers;
        this.mostNumbers = mostNumbers;
    }

    static @Nullable ActionType named(String name) {
        return BY_NAME.get(name);
    }

    static String names() {
        return String.join(", ", BY_NAME.keySet());
    }
}
