package dev.tickhost.portal.world;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.engine.scene.Scene;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entities;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.SoldierView;
import dev.tickhost.portal.world.vehicle.Vehicle;
import java.util.List;

/** Draws the world's soldiers, vehicles and objects for the console's top-down view. */
final class WorldPicture {
    private static final List<ObjectKind> DRAWN_KINDS = List.of(
            ObjectKind.SECTOR,
            ObjectKind.HQ,
            ObjectKind.AREA_TRIGGER,
            ObjectKind.CAPTURE_POINT,
            ObjectKind.MCOM,
            ObjectKind.BOMB,
            ObjectKind.RING_OF_FIRE,
            ObjectKind.VL7_CLOUD,
            ObjectKind.BLOCKING_SPHERE,
            ObjectKind.INTERACT_POINT,
            ObjectKind.LOOT_SPAWNER,
            ObjectKind.SPAWNER,
            ObjectKind.VEHICLE_SPAWNER,
            ObjectKind.EMPLACEMENT_SPAWNER);

    private WorldPicture() {}

    static void draw(WorldContext world, Scene scene) {
        Volume combatArea = world.terrain().combatArea();
        if (combatArea != null) {
            Vec3 middle = combatArea.innerPoint(0);
            scene.put(
                    "object:CombatArea",
                    ObjectView.at("CombatArea", Handle.NO_ID, middle).withArea(combatArea));
        }
        Entities entities = world.entities();
        for (ObjectKind kind : DRAWN_KINDS) {
            // Keyed by place on the shelf, since maps repeat ids.
            List<Entity> objects = entities.all(kind, Entity.class);
            for (int i = 0; i < objects.size(); i++) {
                scene.put("object:" + kind.scriptName() + i, objects.get(i).view());
            }
        }
        for (Vehicle vehicle : entities.all(ObjectKind.VEHICLE, Vehicle.class)) {
            scene.put("vehicle:" + vehicle.id(), vehicle.vehicleView());
        }
        for (Player player : entities.all(ObjectKind.PLAYER, Player.class)) {
            scene.put("soldier:" + player.id(), SoldierView.of(player));
        }
    }
}
