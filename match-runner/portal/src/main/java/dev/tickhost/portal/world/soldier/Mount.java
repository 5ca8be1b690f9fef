package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Ray;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.VehicleModel;
import dev.tickhost.portal.world.entity.WorldContext;
import org.jspecify.annotations.Nullable;

/** Something that soldiers ride in. It takes the hits that are meant for them. */
public abstract class Mount extends Entity {

    protected Mount(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }

    public abstract VehicleModel model();

    /** The team of whoever is aboard; zero if nobody is. */
    public abstract int team();

    public abstract Vec3 velocity();

    /** Cuts a ray short at its hull, and says whether it did. */
    public abstract boolean stop(Ray ray);

    public abstract void damage(double amount, @Nullable Player attacker);

    /** Lets a rider out beside it, with the events of leaving. */
    public abstract void eject(Player rider);

    /** Frees a rider's seat with no event, for one who is leaving the match. */
    protected abstract void vacate(Player rider);

    /** The driver's wish for this tick: a direction, or zero to stop, and how far there is still to go. */
    protected abstract void steer(double directionX, double directionZ, double remainingMetres);

    /** Keeps a rider where this is. */
    protected final void carry(Player rider) {
        rider.moveTo(x, y, z);
    }

    protected static void seat(Player rider, @Nullable Mount mount, int seat) {
        rider.mount = mount;
        rider.seat = seat;
        rider.controls().stop();
        rider.body.airborne = false;
        rider.body.parachuting = false;
    }
}
