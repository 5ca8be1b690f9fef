package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;

/** A world icon. Modes that judge by distance alone, such as an escort, have nothing else to tell players where to go. */
public final class Marker extends Objective {

    public Marker(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }

    /** One that the script has put somewhere means more than a sign that came with the map. Spare ones wait at the origin. */
    @Override
    public double appealTo(Player player) {
        if (x == 0 && z == 0) {
            return 0;
        }
        return wasSpawnedByScript() || !position().equals(placement().position()) ? 2 : 0.5;
    }

    @Override
    public Vec3 spot() {
        return Vec3.of(x, world.terrain().footingUnder(x, y - 2, z), z);
    }
}
