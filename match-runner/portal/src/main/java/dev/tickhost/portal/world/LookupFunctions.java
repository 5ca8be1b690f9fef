package dev.tickhost.portal.world;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;

/** The {@code mod} functions that give a handle for an id. A handle is only the id, so none of them can fail. */
final class LookupFunctions {

    /** The area trigger with this id. */
    @ScriptFunction
    @As("AreaTrigger")
    static Handle getAreaTrigger(int objId) {
        return new Handle(ObjectKind.AREA_TRIGGER, objId);
    }

    /** The blocking sphere with this id. */
    @ScriptFunction
    @As("BlockingSphere")
    static Handle getBlockingSphere(int objId) {
        return new Handle(ObjectKind.BLOCKING_SPHERE, objId);
    }

    /** The bomb with this id. */
    @ScriptFunction
    @As("Bomb")
    static Handle getBomb(int objId) {
        return new Handle(ObjectKind.BOMB, objId);
    }

    /** The capture point with this id. */
    @ScriptFunction
    @As("CapturePoint")
    static Handle getCapturePoint(int objId) {
        return new Handle(ObjectKind.CAPTURE_POINT, objId);
    }

    /** The emplacement spawner with this id. */
    @ScriptFunction
    @As("EmplacementSpawner")
    static Handle getEmplacementSpawner(int objId) {
        return new Handle(ObjectKind.EMPLACEMENT_SPAWNER, objId);
    }

    /** The fixed camera with this id. */
    @ScriptFunction
    @As("FixedCamera")
    static Handle getFixedCamera(int objId) {
        return new Handle(ObjectKind.FIXED_CAMERA, objId);
    }

    /** The HQ with this id. */
    @ScriptFunction
    @As("HQ")
    static Handle getHQ(int objId) {
        return new Handle(ObjectKind.HQ, objId);
    }

    /** The interact point with this id. */
    @ScriptFunction
    @As("InteractPoint")
    static Handle getInteractPoint(int objId) {
        return new Handle(ObjectKind.INTERACT_POINT, objId);
    }

    /** The loot spawner with this id. */
    @ScriptFunction
    @As("LootSpawner")
    static Handle getLootSpawner(int objId) {
        return new Handle(ObjectKind.LOOT_SPAWNER, objId);
    }

    /** The MCOM with this id. */
    @ScriptFunction
    @As("MCOM")
    static Handle getMCOM(int objId) {
        return new Handle(ObjectKind.MCOM, objId);
    }

    /** The ring of fire with this id. */
    @ScriptFunction
    @As("RingOfFire")
    static Handle getRingOfFire(int objId) {
        return new Handle(ObjectKind.RING_OF_FIRE, objId);
    }

    /** The sector with this id. */
    @ScriptFunction
    @As("Sector")
    static Handle getSector(int objId) {
        return new Handle(ObjectKind.SECTOR, objId);
    }

    /** The sound with this id. */
    @ScriptFunction
    @As("SFX")
    static Handle getSFX(int objId) {
        return new Handle(ObjectKind.SFX, objId);
    }

    /** The sound itself, for scripts that take the result of SpawnObject for an id. */
    @ScriptFunction
    @As("SFX")
    static Handle getSFX(@As("SFX") Handle spawned) {
        return spawned;
    }

    /** The AI spawner with this id. */
    @ScriptFunction
    @As("Spawner")
    static Handle getSpawner(int objId) {
        return new Handle(ObjectKind.SPAWNER, objId);
    }

    /** The spawn point with this id. */
    @ScriptFunction
    @As("SpawnPoint")
    static Handle getSpawnPoint(int objId) {
        return new Handle(ObjectKind.SPAWN_POINT, objId);
    }

    /** The vehicle with this id. */
    @ScriptFunction
    @As("Vehicle")
    static Handle getVehicle(int objId) {
        return new Handle(ObjectKind.VEHICLE, objId);
    }

    /** The vehicle spawner with this id. */
    @ScriptFunction
    @As("VehicleSpawner")
    static Handle getVehicleSpawner(int objId) {
        return new Handle(ObjectKind.VEHICLE_SPAWNER, objId);
    }

    /** The visual effect with this id. */
    @ScriptFunction
    @As("VFX")
    static Handle getVFX(int objId) {
        return new Handle(ObjectKind.VFX, objId);
    }

    /** The visual effect itself, for scripts that take the result of SpawnObject for an id. */
    @ScriptFunction
    @As("VFX")
    static Handle getVFX(@As("VFX") Handle spawned) {
        return spawned;
    }

    /** The VL7 cloud with this id. */
    @ScriptFunction
    @As("VL7Cloud")
    static Handle getVL7Cloud(int objId) {
        return new Handle(ObjectKind.VL7_CLOUD, objId);
    }

    /** The voice-over source with this id. */
    @ScriptFunction
    @As("VO")
    static Handle getVO(int objId) {
        return new Handle(ObjectKind.VO, objId);
    }

    /** The voice-over source itself, for scripts that take the result of SpawnObject for an id. */
    @ScriptFunction
    @As("VO")
    static Handle getVO(@As("VO") Handle spawned) {
        return spawned;
    }

    /** The waypoint path with this id. */
    @ScriptFunction
    @As("WaypointPath")
    static Handle getWaypointPath(int objId) {
        return new Handle(ObjectKind.WAYPOINT_PATH, objId);
    }

    /** The world icon with this id. */
    @ScriptFunction
    @As("WorldIcon")
    static Handle getWorldIcon(int objId) {
        return new Handle(ObjectKind.WORLD_ICON, objId);
    }

    /** The prop with this id. */
    @ScriptFunction
    @As("SpatialObject")
    static Handle getSpatialObject(int objId) {
        return new Handle(ObjectKind.SPATIAL_OBJECT, objId);
    }
}
