package dev.tickhost.easel.physics;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** An entity's body. */
public final class EntityBody extends Body {
    final long entity;

    /** Its entity has expired, so queries pass it over. */
    boolean hidden;

    /** The categories of its colliders, together. */
    int categories;

    /** The categories that any of its colliders bounces off. */
    int collideWith;

    /** Half the width of its thinnest collider that bounces. Moving further than this in a tick, it could skip a wall. */
    double safeStep = Double.POSITIVE_INFINITY;

    private MassType massType = MassType.NORMAL;

    EntityBody(long entity) {
        this.entity = entity;
    }

    public double x() {
        return transform.getTranslationX();
    }

    public double y() {
        return transform.getTranslationY();
    }

    /** dyn4j's own reading goes through an arc cosine, which loses half the digits of a small angle. */
    public double heading() {
        return StrictMath.atan2(transform.getSint(), transform.getCost());
    }

    double squaredDistanceTo(double x, double y) {
        return (x - x()) * (x - x()) + (y - y()) * (y - y());
    }

    void setFreedom(boolean immovable, boolean noRotation) {
        massType = immovable ? MassType.INFINITE : noRotation ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
        collidersChanged();
    }

    void collidersChanged() {
        List<Mass> masses = new ArrayList<>();
        categories = 0;
        collideWith = 0;
        safeStep = Double.POSITIVE_INFINITY;
        for (BodyFixture fixture : fixtures) {
            Collider collider = (Collider) fixture;
            categories |= collider.category;
            collideWith |= collider.collideWith;
            if (collider.collideWith != 0) {
                safeStep = Math.min(safeStep, collider.halfThickness);
            }
            if (collider.getDensity() > 0) {
                masses.add(collider.createMass());
            }
        }
        // dyn4j takes a body without mass to be immovable, but impulses and drag should still work on it.
        Mass total = masses.isEmpty() ? new Mass(new Vector2(), 1, 1) : Mass.create(masses);
        total.setType(massType);
        setMass(total);
    }

    /** dyn4j walks a hash map of bodies in continuous detection, so an identity hash would spoil replays. */
    @Override
    public int hashCode() {
        return Long.hashCode(entity);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof EntityBody body && body.entity == entity;
    }
}
