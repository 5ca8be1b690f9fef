package dev.tickhost.portal.world.entity;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Axes;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.Handle;

/** Something in the world that scripts can hold a handle to. A kind with no behaviour of its own is a plain entity. */
public class Entity {
    protected final WorldContext world;
    protected double x;
    protected double y;
    protected double z;

    private final Handle handle;
    private final Placement placement;
    private Vec3 rotation;

    /** Where it stands on its shelf, or -1 while it is not in the world. */
    int shelfIndex = -1;

    long chargedBytes;

    public Entity(WorldContext world, Handle handle, Placement placement) {
        this.world = world;
        this.handle = handle;
        this.placement = placement;
        this.x = placement.position().x();
        this.y = placement.position().y();
        this.z = placement.position().z();
        this.rotation = Axes.of(placement).toEuler();
    }

    public final Handle handle() {
        return handle;
    }

    public final int id() {
        return handle.id();
    }

    /** How the map or the script first set it down. */
    public final Placement placement() {
        return placement;
    }

    public final boolean isLive() {
        return shelfIndex >= 0;
    }

    public final boolean wasSpawnedByScript() {
        return chargedBytes > 0;
    }

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final double z() {
        return z;
    }

    public final Vec3 position() {
        return Vec3.of(x, y, z);
    }

    public final double squaredDistanceTo(Entity other) {
        return squaredDistanceTo(other.x, other.y, other.z);
    }

    public final double squaredDistanceTo(double toX, double toY, double toZ) {
        return (toX - x) * (toX - x) + (toY - y) * (toY - y) + (toZ - z) * (toZ - z);
    }

    /** The distance on the map, whatever the heights. */
    public final double flatDistanceTo(double toX, double toZ) {
        return Vectors.length(toX - x, 0, toZ - z);
    }

    public final double flatDistanceTo(Vec3 point) {
        return flatDistanceTo(point.x(), point.z());
    }

    public final boolean isWithin(double metres, Entity other) {
        return squaredDistanceTo(other) <= metres * metres;
    }

    /** Euler angles in radians. */
    public Vec3 rotation() {
        return rotation;
    }

    /** Puts it somewhere else. Subclasses extend this to keep what depends on its place up to date. */
    public void place(Vec3 position, Vec3 rotation) {
        x = Vectors.bounded(position.x());
        y = Vectors.bounded(position.y());
        z = Vectors.bounded(position.z());
        this.rotation = Vectors.bounded(rotation);
    }

    /** Called once it can be found in the world. */
    protected void entered() {}

    /** Called once it can no longer be found. */
    protected void left() {}

    /** One tick of its own behaviour. Called only for the kinds that have any. */
    public void update() {}

    /** How the console shows it. */
    public ObjectView view() {
        return ObjectView.of(this);
    }

    public void hash(StateHasher hasher) {
        hasher.add(handle.key());
        hasher.add(x);
        hasher.add(y);
        hasher.add(z);
    }
}
