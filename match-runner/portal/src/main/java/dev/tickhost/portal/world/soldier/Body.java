package dev.tickhost.portal.world.soldier;

import dev.tickhost.portal.world.entity.Terrain;

/** A soldier's motion. The ground is only a guess, so a soldier who stands still stays exactly where it was put. */
final class Body {
    private static final double WALK_METRES_PER_SECOND = 4;
    private static final double SPRINT_METRES_PER_SECOND = 6.5;
    private static final double JUMP_METRES_PER_SECOND = 4.5;
    private static final double GRAVITY = 14;
    private static final double PARACHUTE_OPENS_METRES_PER_SECOND = 20;
    private static final double PARACHUTE_METRES_PER_SECOND = 8;
    private static final double BUOYANCY_METRES_PER_SECOND = 1;

    /** Put this far above the ground, a soldier must be meant to fall. Any less may be a roof that we cannot see. */
    private static final double SKY_METRES = 60;

    /** How far above or below the ground a destination may be, and still be reached by stairs that we assume. */
    private static final double CLIMB_METRES = 25;

    private static final double FOOTING_STRIDE_METRES = 2;

    double velocityX;
    double velocityY;
    double velocityZ;
    boolean airborne;
    boolean parachuting;
    boolean sprinting;
    private boolean afloat;
    private double footing;
    private double sinceFootingMetres;

    void settle(Player player, Terrain terrain) {
        footing = terrain.footingUnder(player.x(), player.y(), player.z());
        airborne = !terrain.isGuessed() && player.y() - footing > SKY_METRES;
        parachuting = false;
        velocityY = 0;
        sinceFootingMetres = 0;
    }

    void fallIfAbove(Player player) {
        airborne = player.y() - footing > 1;
    }

    void jump(Player player) {
        if (!airborne) {
            airborne = true;
            footing = player.y();
            velocityY = JUMP_METRES_PER_SECOND;
        }
    }

    /** @param floatY the height that a swimmer's feet rise to; negative infinity on a dry map */
    void update(Player player, Terrain terrain, double floatY, double seconds) {
        Controls controls = player.controls();
        double remaining = controls.steer();
        Mount mount = player.mount;
        if (mount != null) {
            if (player.seat == 0) {
                mount.steer(controls.headingX, controls.headingZ, remaining);
            }
            sprinting = false;
            return;
        }
        sprinting = remaining > 0 && controls.wantsToSprint();
        double speed = (sprinting ? SPRINT_METRES_PER_SECOND : WALK_METRES_PER_SECOND)
                * controls.pace
                * controls.stance.pace()
                * player.speedFactor
                * player.rules.speed();
        double stride = Math.min(speed * seconds, remaining);
        double x = player.x() + controls.headingX * stride;
        double z = player.z() + controls.headingZ * stride;
        velocityX = controls.headingX * stride / seconds;
        velocityZ = controls.headingZ * stride / seconds;
        double y = player.y();
        if (airborne) {
            y = fall(y, seconds);
        } else {
            sinceFootingMetres += stride;
            if (sinceFootingMetres >= FOOTING_STRIDE_METRES) {
                footing = terrain.footingUnder(x, y, z);
                sinceFootingMetres = 0;
            }
            y = climb(controls, y, remaining, floatY, speed * seconds, seconds);
        }
        player.moveTo(x, y, z);
    }

    private double fall(double y, double seconds) {
        parachuting |= velocityY < -PARACHUTE_OPENS_METRES_PER_SECOND;
        velocityY = parachuting ? -PARACHUTE_METRES_PER_SECOND : velocityY - GRAVITY * seconds;
        double next = y + velocityY * seconds;
        if (next > footing) {
            return next;
        }
        airborne = false;
        parachuting = false;
        velocityY = 0;
        sinceFootingMetres = FOOTING_STRIDE_METRES;
        return footing;
    }

    private double climb(Controls controls, double y, double remaining, double floatY, double step, double seconds) {
        double target = remaining > 0 || afloat ? footing : y;
        boolean finalApproach = controls.travelling
                && Math.abs(controls.goalY - footing) <= CLIMB_METRES
                && remaining <= Math.abs(controls.goalY - y) + CLIMB_METRES / 2;
        if (finalApproach) {
            target = controls.goalY;
        }
        if (remaining == 0 && (!finalApproach || Math.abs(target - y) <= step)) {
            controls.arriveIfThere();
        }
        boolean buoyant = floatY > target && controls.stance != Stance.PRONE;
        afloat = buoyant || (afloat && Math.abs(y - footing) > step);
        return buoyant
                ? y + Math.clamp(floatY - y, -step, BUOYANCY_METRES_PER_SECOND * seconds)
                : y + Math.clamp(target - y, -step, step);
    }
}
