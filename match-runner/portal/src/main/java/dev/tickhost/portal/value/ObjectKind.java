package dev.tickhost.portal.value;

import dev.tickhost.engine.api.ValueType;
import org.jspecify.annotations.Nullable;

/** The types of thing that a {@link Handle} can name. Ids are unique only within a kind. */
public enum ObjectKind {
    PLAYER("Player"),
    TEAM("Team"),
    CAPTURE_POINT("CapturePoint"),
    VEHICLE("Vehicle"),
    AREA_TRIGGER("AreaTrigger"),
    WAYPOINT_PATH("WaypointPath"),
    INTERACT_POINT("InteractPoint"),
    SPAWNER("Spawner"),
    HQ("HQ"),
    SECTOR("Sector"),
    LOOT_SPAWNER("LootSpawner"),
    RING_OF_FIRE("RingOfFire"),
    SPAWN_POINT("SpawnPoint"),
    MCOM("MCOM"),
    WORLD_ICON("WorldIcon"),
    VEHICLE_SPAWNER("VehicleSpawner"),
    EMPLACEMENT_SPAWNER("EmplacementSpawner"),
    BOMB("Bomb"),
    BLOCKING_SPHERE("BlockingSphere"),
    WATER("Water"),
    FIXED_CAMERA("FixedCamera"),
    MAP_SPECIFIC_FEATURE("MapSpecificFeature"),
    SCREEN_EFFECT("ScreenEffect"),
    SFX("SFX"),
    SPATIAL_OBJECT("SpatialObject"),
    VFX("VFX"),
    VL7_CLOUD("VL7Cloud"),
    VO("VO"),
    SQUAD("Squad");

    /** The script type that stands for every kind but {@link #SQUAD}. */
    public static final String ANY_OBJECT = "Object";

    private final String scriptName;

    @SuppressWarnings("ImmutableEnumChecker") // A ValueType never changes.
    private final ValueType type;

    ObjectKind(String scriptName) {
        this.scriptName = scriptName;
        this.type = ValueType.of(scriptName, scriptName.equals("Squad") ? scriptName : ANY_OBJECT);
    }

    public static @Nullable ObjectKind named(String scriptName) {
        for (ObjectKind kind : values()) {
            if (kind.scriptName.equals(scriptName)) {
                return kind;
            }
        }
        return null;
    }

    public String scriptName() {
        return scriptName;
    }

    public ValueType type() {
        return type;
    }
}
