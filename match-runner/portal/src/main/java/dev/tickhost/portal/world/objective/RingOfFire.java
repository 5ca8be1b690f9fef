package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Cause;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Soldiers;

/** A circle that, once started, rests and then halves, again and again, and burns whoever is outside. */
public final class RingOfFire extends Objective {
    private static final double USUAL_RADIUS_METRES = 200;
    private static final double LAST_RADIUS_METRES = 5;
    private static final double SHRINK_SECONDS = 20;

    private final Soldiers soldiers;
    double stableSeconds;
    double damagePerSecond;
    private double radius;
    private double restingRadius;
    private boolean started;
    private double shrinksAt;
    private double burnsAt;

    public RingOfFire(WorldContext world, Soldiers soldiers, Handle handle, Placement placement) {
        super(world, handle, placement);
        this.soldiers = soldiers;
        stableSeconds = placement.number("PortalStableTime", 30);
        damagePerSecond = placement.number("PortalDamageAmount", 1000);
        Volume shape = Volume.linked(world.map(), placement, "RestrictShapeData");
        shape = shape != null ? shape : Volume.linked(world.map(), placement, "HardRestrictOBB");
        radius = shape == null
                ? USUAL_RADIUS_METRES
                : Vectors.length(shape.bounds().width(), 0, shape.bounds().depth()) / 2;
        restingRadius = radius;
    }

    void start() {
        if (!started) {
            started = true;
            shrinksAt = world.now();
        }
    }

    @Override
    public void update() {
        if (!started) {
            return;
        }
        if (world.reached(shrinksAt) && restingRadius > LAST_RADIUS_METRES) {
            double next = Math.max(LAST_RADIUS_METRES, restingRadius / 2);
            double share = Math.min(1, (world.now() - shrinksAt) / SHRINK_SECONDS);
            radius = restingRadius + (next - restingRadius) * share;
            if (share == 1) {
                restingRadius = next;
                shrinksAt = world.now() + Math.max(0, stableSeconds);
                world.raise(Handler.ON_RING_OF_FIRE_ZONE_SIZE_CHANGE, handle(), next);
            }
        }
        if (world.reached(burnsAt)) {
            burnsAt = world.now() + 1;
            for (Player player : soldiers.roster().all()) {
                if (player.flatDistanceTo(x, z) > radius) {
                    soldiers.combat().hurt(player, damagePerSecond, null, Cause.FIRE);
                }
            }
        }
    }

    @Override
    public double appealTo(Player player) {
        return started && player.flatDistanceTo(x, z) > radius / 2 ? 20 : 0;
    }

    @Override
    public Vec3 spot() {
        return world.terrain().groundUnder(x, y, z);
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this).with(0, started, "").withRadius(Vectors.hundredths(radius));
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(radius);
    }
}
