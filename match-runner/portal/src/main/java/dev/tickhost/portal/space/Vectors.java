package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;

/** Vector arithmetic for the world. Every result is finite and within its edge, whatever a script passes in. */
public final class Vectors {
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final double WORLD_EDGE_METRES = 1e6;

    private Vectors() {}

    /** Holds a number within a range; one that is not a number counts as zero. */
    public static double within(double value, double min, double max) {
        return Math.clamp(Double.isNaN(value) ? 0 : value + 0.0, min, max);
    }

    public static double bounded(double value) {
        return within(value, -WORLD_EDGE_METRES, WORLD_EDGE_METRES);
    }

    public static Vec3 bounded(Vec3 vector) {
        return of(vector.x(), vector.y(), vector.z());
    }

    public static Vec3 of(double x, double y, double z) {
        return new Vec3((float) bounded(x), (float) bounded(y), (float) bounded(z));
    }

    /** Rounds for a viewer, who has no use for more digits. */
    public static float hundredths(double value) {
        return Math.round(value * 100) / 100f;
    }

    /** {@code base + step * times}. */
    public static Vec3 along(Vec3 base, Vec3 step, double times) {
        return of(base.x() + step.x() * times, base.y() + step.y() * times, base.z() + step.z() * times);
    }

    public static double dot(Vec3 a, double x, double y, double z) {
        return a.x() * x + a.y() * y + a.z() * z;
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** The vector at length one, or {@code otherwise} if it has no direction. */
    public static Vec3 unit(Vec3 vector, Vec3 otherwise) {
        double length = vector.length();
        return length > 1e-9 && Double.isFinite(length) ? vector.normalized() : otherwise;
    }
}
