package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;

/** A spot where the interact button tells the script. */
public final class InteractPoint extends Objective {

    public InteractPoint(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }

    /** One that a script has put down is usually the point of the mode, such as a flag. */
    @Override
    public double appealTo(Player player) {
        return wasSpawnedByScript() ? 15 : 1.5;
    }

    /** The point itself is at about the height of a hand. */
    @Override
    public Vec3 spot() {
        return Vec3.of(x, y - 1, z);
    }

    @Override
    public boolean isUsableBy(Player player) {
        return enabled;
    }

    @Override
    public void use(Player player) {
        world.raise(Handler.ON_PLAYER_INTERACT, player.handle(), handle());
    }
}
