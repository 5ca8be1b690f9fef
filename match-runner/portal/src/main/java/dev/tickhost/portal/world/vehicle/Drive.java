package dev.tickhost.portal.world.vehicle;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.world.entity.VehicleModel;

/** How a vehicle moves: it gathers speed straight toward where its driver points. One left alone stays put, even aloft. */
final class Drive {
    private static final double SECONDS_TO_TOP_SPEED = 3;
    private static final double CRUISE_HEIGHT_METRES = 50;
    private static final double LANDING_METRES = 100;
    private static final double CLIMB_METRES_PER_SECOND = 15;
    private static final double MASS_KILOGRAMS = 2_000;
    private static final double MAX_METRES_PER_SECOND = 300;

    private final VehicleModel model;
    private final Vehicles fleet;
    double velocityX;
    double velocityZ;
    double facingX;
    double facingZ = 1;
    private double velocityY;
    private double wishX;
    private double wishZ;
    private double remainingMetres;
    private boolean sinking;

    Drive(VehicleModel model, Vehicles fleet) {
        this.model = model;
        this.fleet = fleet;
    }

    void face(double yaw) {
        facingX = StrictMath.sin(yaw);
        facingZ = StrictMath.cos(yaw);
    }

    void steer(double directionX, double directionZ, double remaining) {
        // Easing off near the goal stops the vehicle on it rather than past it.
        double speed = remaining < 1 ? 0 : Math.min(model.topSpeed(), remaining / 2 + 1);
        wishX = directionX * speed;
        wishZ = directionZ * speed;
        remainingMetres = remaining;
        sinking = false;
    }

    void letGo() {
        steer(0, 0, 0);
        sinking = model.flies();
    }

    void push(Vec3 direction, double impulse) {
        if (model.topSpeed() > 0 && direction.isFinite()) {
            double change = Vectors.bounded(impulse / MASS_KILOGRAMS);
            velocityX =
                    Vectors.within(velocityX + direction.x() * change, -MAX_METRES_PER_SECOND, MAX_METRES_PER_SECOND);
            velocityZ =
                    Vectors.within(velocityZ + direction.z() * change, -MAX_METRES_PER_SECOND, MAX_METRES_PER_SECOND);
        }
    }

    boolean isActive() {
        return sinking || wishX != 0 || wishZ != 0 || velocityX != 0 || velocityZ != 0 || velocityY != 0;
    }

    double speed() {
        return Vectors.length(velocityX, 0, velocityZ);
    }

    Vec3 velocity() {
        return Vectors.of(velocityX, velocityY, velocityZ);
    }

    void accelerate(double seconds) {
        double gap = Vectors.length(wishX - velocityX, 0, wishZ - velocityZ);
        double step = Math.max(model.topSpeed(), 20) / SECONDS_TO_TOP_SPEED * seconds;
        velocityX = gap <= step ? wishX : velocityX + (wishX - velocityX) * step / gap;
        velocityZ = gap <= step ? wishZ : velocityZ + (wishZ - velocityZ) * step / gap;
        double speed = speed();
        if (speed > 0.5 && (wishX != 0 || wishZ != 0)) {
            facingX = velocityX / speed;
            facingZ = velocityZ / speed;
        }
    }

    /** The height after this tick. An aircraft climbs for a long trip, comes down at its end, and hovers when still. */
    double climb(double y, double ground, double seconds) {
        double target = ground;
        if (model.flies() && !sinking) {
            double cruise = CRUISE_HEIGHT_METRES * fleet.heightScale;
            target = remainingMetres == 0 ? y : ground + cruise * Math.min(1, remainingMetres / LANDING_METRES);
        } else if (speed() == 0 && !sinking) {
            target = y;
        }
        double step = CLIMB_METRES_PER_SECOND * seconds;
        double change = Math.clamp(target - y, -step, step);
        velocityY = change / seconds;
        sinking &= change != 0;
        return y + change;
    }
}
