package dev.tickhost.portal.world.bot;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.input.Interactions;
import dev.tickhost.portal.world.objective.InteractPoint;
import dev.tickhost.portal.world.soldier.Mount;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.vehicle.Vehicle;
import org.jspecify.annotations.Nullable;

/** Plays the objective: takes one errand after another, by a roundabout way or by vehicle if it is far. */
final class Campaigner {
    private static final double FAR_METRES = 120;
    private static final double VEHICLE_SEARCH_METRES = 50;
    private static final double DISMOUNT_METRES = 12;
    private static final double SHOOTING_DISTANCE_METRES = 12;
    private static final double SLOWEST_METRES_PER_SECOND = 2.5;
    private static final double GUN_DUTY_SECONDS = 20;

    /** A goal may turn a carrier away, as when their own flag is out, so they step out and in this many times. */
    private static final int DELIVERY_ATTEMPTS = 10;

    private final Senses senses;
    private final Player me;
    private final Planner planner;
    private @Nullable Errand errand;
    private @Nullable Vec3 detour;
    private @Nullable Vehicle ride;
    private @Nullable Entity justUsed;
    private boolean arrived;
    private double givesUpAt;
    private double aboardSince;
    private int deliveriesLeft;
    private int knownRelocations;

    Campaigner(Senses senses, Player me) {
        this.senses = senses;
        this.me = me;
        this.planner = new Planner(senses, me);
    }

    void forget() {
        errand = null;
        ride = null;
        detour = null;
    }

    /** Whether it is on its way to arm or use something, and would rather not start a fight. */
    boolean isOnAMission() {
        return errand != null && errand.purpose() == Errand.Purpose.USE;
    }

    /** Whether it may have just picked something up, or is taking it home. Drawing a weapon often means dropping it. */
    boolean hasHandsFull() {
        return deliveriesLeft > 0 || justUsed instanceof InteractPoint;
    }

    void think(double now, Fighter fighter) {
        if (knownRelocations != me.relocations()) {
            knownRelocations = me.relocations();
            deliveriesLeft = 0;
            forget();
        }
        if (me.controls().isBusy()) {
            return;
        }
        noticePickUp(now);
        Player patient = fighter.patient;
        boolean free = deliveriesLeft == 0 && me.mount() == null && !fighter.isEngaged();
        if (patient != null && free && (errand == null || errand.purpose() != Errand.Purpose.REVIVE)) {
            begin(new Errand(Errand.Purpose.REVIVE, patient, patient.position()), now);
        }
        Errand current = errand;
        if (current == null || now >= givesUpAt || !current.makesSenseFor(me)) {
            current = plan(now);
        }
        me.controls().sprint(true);
        if (me.mount() instanceof Vehicle vehicle) {
            travelAboard(vehicle, current, now);
        } else {
            aboardSince = now;
            travelOnFoot(current, now);
        }
    }

    /** An interact point that goes away on being used was something to carry, such as a flag. */
    private void noticePickUp(double now) {
        if (justUsed instanceof InteractPoint point) {
            planner.remember(point, now);
            deliveriesLeft = !point.isEnabled() && point.wasSpawnedByScript() ? DELIVERY_ATTEMPTS : 0;
        }
        justUsed = null;
    }

    private Errand plan(double now) {
        Errand delivery = deliveriesLeft > 0 ? planner.delivery() : null;
        deliveriesLeft = delivery == null ? 0 : deliveriesLeft - 1;
        Mount mount = me.mount();
        Errand next = delivery != null
                ? delivery
                : planner.next(now, mount == null || !mount.model().armed());
        begin(next, now);
        double distance = me.flatDistanceTo(next.point());
        if (delivery != null && distance < DISMOUNT_METRES) {
            detour = planner.around(next.point(), 2 * DISMOUNT_METRES);
        } else if (distance > FAR_METRES && next.purpose() != Errand.Purpose.HUNT) {
            detour = planner.flank(next.point(), delivery == null ? senses.between(0, 0.3) : 0.4);
        }
        if (mount == null && delivery == null && senses.chance(distance > FAR_METRES ? 0.6 : 0.1)) {
            ride = senses.vehicles().nearestWelcoming(me, VEHICLE_SEARCH_METRES);
        }
        return next;
    }

    private void begin(Errand next, double now) {
        forget();
        errand = next;
        arrived = false;
        double journeySeconds = me.flatDistanceTo(next.point()) / SLOWEST_METRES_PER_SECOND;
        givesUpAt = now + (next.purpose() == Errand.Purpose.HUNT ? 15 : 20 + journeySeconds);
    }

    private void travelOnFoot(Errand current, double now) {
        if (ride != null && ride.welcomes(me) && ride.isWithin(2 * VEHICLE_SEARCH_METRES, me)) {
            me.controls().goTo(ride.position());
            if (ride.isWithin(Interactions.BOARDING_METRES, me)) {
                senses.interactions().enterVehicle(me);
                ride = null;
            }
            return;
        }
        ride = null;
        if (followDetour()) {
            return;
        }
        Vec3 destination = current.destination();
        double distance = destination.distanceTo(me.position());
        if (distance > (current.purpose() == Errand.Purpose.HUNT ? SHOOTING_DISTANCE_METRES : 1)) {
            me.controls().goTo(destination);
            return;
        }
        me.controls().stop();
        if (current.purpose() == Errand.Purpose.HOLD) {
            linger(now, current);
        } else if (current.purpose() != Errand.Purpose.HUNT) {
            justUsed = senses.interactions().interact(me) ? current.target() : null;
            errand = null;
        }
    }

    private void linger(double now, Errand current) {
        if (!arrived) {
            arrived = true;
            boolean brief = current.target() == null || deliveriesLeft > 0;
            givesUpAt = now + (brief ? senses.between(0.5, 2) : senses.between(5, 12));
        }
    }

    private void travelAboard(Vehicle vehicle, Errand current, double now) {
        if (vehicle.riderIn(0) == null) {
            senses.interactions().changeSeat(me, 0);
        }
        if (vehicle.model().topSpeed() == 0) {
            if (now - aboardSince > GUN_DUTY_SECONDS) {
                dismount();
            }
        } else if (me.seat() != 0 || !followDetour()) {
            Vec3 destination = current.destination();
            me.controls().goTo(destination);
            if (me.flatDistanceTo(destination) > (vehicle.model().flies() ? 3 : 1) * DISMOUNT_METRES) {
                return;
            }
            if (vehicle.model().armed() || current.purpose() == Errand.Purpose.HUNT) {
                linger(now, current);
            } else {
                dismount();
            }
        }
    }

    private void dismount() {
        senses.interactions().exitVehicle(me);
        knownRelocations = me.relocations();
    }

    private boolean followDetour() {
        if (detour != null && me.flatDistanceTo(detour) > (me.mount() == null ? 2 : 3 * DISMOUNT_METRES)) {
            me.controls().goTo(detour.x(), Double.NaN, detour.z());
            return true;
        }
        detour = null;
        return false;
    }
}
