package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;

/** An orientation as three unit vectors. Euler angles are radians, applied about Z, then X, then Y, as in the editor. */
public record Axes(Vec3 right, Vec3 up, Vec3 front) {
    private static final Axes UNROTATED = new Axes(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    public static Axes ofEuler(Vec3 angles) {
        if (angles.x() == 0 && angles.y() == 0 && angles.z() == 0) {
            return UNROTATED;
        }
        double sinX = StrictMath.sin(angles.x());
        double cosX = StrictMath.cos(angles.x());
        double sinY = StrictMath.sin(angles.y());
        double cosY = StrictMath.cos(angles.y());
        double sinZ = StrictMath.sin(angles.z());
        double cosZ = StrictMath.cos(angles.z());
        return new Axes(
                Vectors.of(cosY * cosZ + sinY * sinX * sinZ, cosX * sinZ, cosY * sinX * sinZ - sinY * cosZ),
                Vectors.of(sinY * sinX * cosZ - cosY * sinZ, cosX * cosZ, sinY * sinZ + cosY * sinX * cosZ),
                Vectors.of(sinY * cosX, -sinX, cosY * cosX));
    }

    public static Axes of(Placement placement) {
        return ofScaled(placement.right(), placement.up(), placement.front());
    }

    /** Drops the scale that the editor folds into an object's axes. */
    static Axes ofScaled(Vec3 right, Vec3 up, Vec3 front) {
        return new Axes(
                Vectors.unit(right, UNROTATED.right),
                Vectors.unit(up, UNROTATED.up),
                Vectors.unit(front, UNROTATED.front));
    }

    public Vec3 toEuler() {
        double pitch = StrictMath.asin(Math.clamp(-front.y(), -1f, 1f));
        if (Math.abs(front.y()) > 0.999999) {
            return Vectors.of(pitch, StrictMath.atan2(-right.z(), right.x()), 0);
        }
        return Vectors.of(pitch, StrictMath.atan2(front.x(), front.z()), StrictMath.atan2(right.y(), up.y()));
    }

    /** The point that lies so far along each axis from an origin. */
    public Vec3 pointAt(Vec3 origin, double alongRight, double alongUp, double alongFront) {
        return Vectors.of(
                origin.x() + right.x() * alongRight + up.x() * alongUp + front.x() * alongFront,
                origin.y() + right.y() * alongRight + up.y() * alongUp + front.y() * alongFront,
                origin.z() + right.z() * alongRight + up.z() * alongUp + front.z() * alongFront);
    }
}
