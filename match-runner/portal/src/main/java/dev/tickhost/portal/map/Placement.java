package dev.tickhost.portal.map;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.value.ObjectKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One entry of a spatial file. The editor leaves out properties that equal its default, so each getter takes one.
 *
 * @param path the editor's node path, which links refer to
 * @param properties text, numbers (as {@code Double}), booleans, vectors and lists of those
 * @param line where the entry begins in its file; zero for one that is in no file
 */
public record Placement(
        String type,
        String path,
        Vec3 position,
        Vec3 right,
        Vec3 up,
        Vec3 front,
        Map<String, Object> properties,
        int line,
        int column) {

    /** The id of an object that scripts cannot look up. */
    public static final int NO_ID = -1;

    static final Vec3 X_AXIS = new Vec3(1, 0, 0);
    static final Vec3 Y_AXIS = new Vec3(0, 1, 0);
    static final Vec3 Z_AXIS = new Vec3(0, 0, 1);

    /** An unrotated object with every property at its default. */
    public static Placement of(String type, Vec3 position) {
        return new Placement(type, "", position, X_AXIS, Y_AXIS, Z_AXIS, Map.of(), 0, 0);
    }

    public Placement with(Map<String, Object> otherProperties) {
        return new Placement(type, path, position, right, up, front, otherProperties, line, column);
    }

    public Placement movedTo(Vec3 place) {
        return new Placement(type, path, place, right, up, front, properties, line, column);
    }

    /** The editor keeps an object's scale in the lengths of its axes. */
    public Placement scaledBy(Vec3 scale) {
        return new Placement(
                type,
                path,
                position,
                right.times(Math.abs(scale.x())),
                up.times(Math.abs(scale.y())),
                front.times(Math.abs(scale.z())),
                properties,
                line,
                column);
    }

    /** The kind of handle that scripts get for this object. Any type that we do not know is a prop. */
    public ObjectKind kind() {
        return switch (type) {
            case "HQ_PlayerSpawner" -> ObjectKind.HQ;
            case "SpawnPoint", "PlayerSpawner" -> ObjectKind.SPAWN_POINT;
            case "AI_Spawner" -> ObjectKind.SPAWNER;
            case "AI_WaypointPath" -> ObjectKind.WAYPOINT_PATH;
            case "CapturePoint" -> ObjectKind.CAPTURE_POINT;
            case "Sector" -> ObjectKind.SECTOR;
            case "MCOM" -> ObjectKind.MCOM;
            case "Bomb" -> ObjectKind.BOMB;
            case "AreaTrigger" -> ObjectKind.AREA_TRIGGER;
            case "InteractPoint" -> ObjectKind.INTERACT_POINT;
            case "LootSpawner" -> ObjectKind.LOOT_SPAWNER;
            case "WorldIcon" -> ObjectKind.WORLD_ICON;
            case "VehicleSpawner" -> ObjectKind.VEHICLE_SPAWNER;
            case "StationaryEmplacementSpawner" -> ObjectKind.EMPLACEMENT_SPAWNER;
            case "RingOfFire" -> ObjectKind.RING_OF_FIRE;
            case "VL7Cloud" -> ObjectKind.VL7_CLOUD;
            case "BlockingSphere" -> ObjectKind.BLOCKING_SPHERE;
            case "FixedCamera" -> ObjectKind.FIXED_CAMERA;
            case "Water" -> ObjectKind.WATER;
            default -> kindByPrefix();
        };
    }

    private ObjectKind kindByPrefix() {
        if (type.startsWith("SFX_")) {
            return type.startsWith("SFX_VOModule") ? ObjectKind.VO : ObjectKind.SFX;
        }
        boolean effect = type.regionMatches(true, 0, "FX_", 0, 3) || type.startsWith("VFX_");
        return effect ? ObjectKind.VFX : ObjectKind.SPATIAL_OBJECT;
    }

    /** Whether this entry only describes a shape or a viewpoint, and so is nothing that a ray could hit. */
    public boolean isMarker() {
        return switch (type) {
            case "PolygonVolume", "OBBVolume", "Volume", "WaypointPath", "CombatArea", "DeployCam" -> true;
            default -> false;
        };
    }

    /** The number that scripts use, or the editor's default for the type. */
    public int objId() {
        int id = (int) number("ObjId", defaultObjId());
        // Newer editors write 0 on spawn points that nobody numbered, which must not hide a spawner that is 0.
        return id == 0 && type.equals("SpawnPoint") ? NO_ID : id;
    }

    private int defaultObjId() {
        return switch (kind()) {
            case HQ, CAPTURE_POINT, SECTOR, MCOM, BOMB, VEHICLE_SPAWNER, EMPLACEMENT_SPAWNER, RING_OF_FIRE -> 0;
            default -> NO_ID;
        };
    }

    public double number(String name, double otherwise) {
        return properties.get(name) instanceof Double value ? value : otherwise;
    }

    public boolean flag(String name, boolean otherwise) {
        return properties.get(name) instanceof Boolean value ? value : otherwise;
    }

    public String text(String name, String otherwise) {
        return properties.get(name) instanceof String value ? value : otherwise;
    }

    /** A team written as {@code TeamNeutral}, {@code Team2} or a plain number; neutral is 0. */
    public int team(String name, int otherwise) {
        String text = text(name, "");
        if (text.equals("TeamNeutral")) {
            return 0;
        }
        int team = text.matches("Team\\d{1,3}") ? Integer.parseInt(text.substring(4)) : (int) number(name, otherwise);
        return Math.clamp(team, 0, MatchSettings.MAX_TEAMS);
    }

    /** The vectors of a property that holds one or a list of them. */
    public List<Vec3> vectors(String name) {
        return valuesOf(name, Vec3.class);
    }

    /** The values of one type, of a property that holds one value or a list. */
    public <T> List<T> valuesOf(String name, Class<T> type) {
        Object value = properties.get(name);
        List<T> found = new ArrayList<>();
        if (value instanceof List<?> list) {
            for (Object element : list) {
                if (type.isInstance(element)) {
                    found.add(type.cast(element));
                }
            }
        } else if (type.isInstance(value)) {
            found.add(type.cast(value));
        }
        return found;
    }
}
