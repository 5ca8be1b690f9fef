package dev.tickhost.portal.world.vehicle;

import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.VehicleModel;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Soldiers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes vehicles, and holds what applies to all of them. */
public final class Vehicles {
    /** The world's time is not charged to the script, so what it can ask of each tick is bounded. */
    static final int MAX_VEHICLES = 256;

    final WorldContext world;
    final Soldiers soldiers;
    private final List<Vehicle> all;
    private int lastId;
    double heightScale = 1;

    public Vehicles(WorldContext world, Soldiers soldiers) {
        this.world = world;
        this.soldiers = soldiers;
        this.all = world.entities().all(ObjectKind.VEHICLE, Vehicle.class);
    }

    /** The list keeps changing: only read it. */
    public List<Vehicle> all() {
        return all;
    }

    /** The nearest vehicle within a distance that a player could get into. */
    public @Nullable Vehicle nearestWelcoming(Player player, double metres) {
        Vehicle nearest = null;
        double least = metres * metres;
        for (int i = 0; i < all.size(); i++) {
            Vehicle vehicle = all.get(i);
            double squared = vehicle.squaredDistanceTo(player);
            if (squared <= least && vehicle.welcomes(player)) {
                nearest = vehicle;
                least = squared;
            }
        }
        return nearest;
    }

    @Nullable
    Vehicle spawn(VehicleModel model, Entity spawner) {
        if (all.size() >= MAX_VEHICLES) {
            world.warnOnce("vehicles", "A vehicle was not spawned: a match holds at most " + MAX_VEHICLES);
            return null;
        }
        Handle handle = new Handle(ObjectKind.VEHICLE, ++lastId);
        Vehicle vehicle = new Vehicle(this, handle, Placement.of("Vehicle", spawner.position()), model);
        vehicle.place(spawner.position(), spawner.rotation());
        world.entities().add(vehicle);
        world.raise(Handler.ON_VEHICLE_SPAWNED, handle);
        return vehicle;
    }
}
