package dev.tickhost.portal.value;

import dev.tickhost.engine.api.ScriptException;

/** The errors that a {@code mod} call throws, besides the engine's own NoMatchingOverload. */
public enum ModError {
    PLAYER_NOT_DEPLOYED("PlayerNotDeployed"),
    INVALID_PLAYER("InvalidPlayer"),
    NO_WEAPON_ON_SLOT("NoWeaponOnSlot"),
    OUT_OF_AI_SPAWN_QUOTA("OutOfAISpawnQuota"),
    // The game throws in these cases too, under names that are not on record.
    PLAYER_NOT_IN_VEHICLE("PlayerNotInVehicle"),
    INVALID_OBJECT("InvalidObject"),
    INVALID_VALUE("InvalidValue");

    private final String scriptName;

    ModError(String scriptName) {
        this.scriptName = scriptName;
    }

    public ScriptException exception(String detail) {
        return new ScriptException(scriptName, detail);
    }
}
