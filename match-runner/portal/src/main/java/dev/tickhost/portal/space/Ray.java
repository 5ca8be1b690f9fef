package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;

/** A ray and the nearest thing that it has hit so far. Each test shortens it. Reused, so that a shot allocates nothing. */
public final class Ray {
    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    double length;
    private double normalX;
    private double normalY;
    private double normalZ;
    private boolean hit;

    /** Starts over from a point, along a direction of any length. A zero direction hits nothing. */
    public void reset(double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double reach) {
        double size = Math.sqrt(toX * toX + toY * toY + toZ * toZ);
        double scale = size > 0 ? 1 / size : 0;
        x = fromX;
        y = fromY;
        z = fromZ;
        dx = toX * scale;
        dy = toY * scale;
        dz = toZ * scale;
        length = size > 0 ? reach : 0;
        hit = false;
    }

    public boolean hasHit() {
        return hit;
    }

    /** The distance to the hit, or the ray's whole reach. */
    public double length() {
        return length;
    }

    public double endY() {
        return y + dy * length;
    }

    public Vec3 end() {
        return new Vec3((float) (x + dx * length), (float) endY(), (float) (z + dz * length));
    }

    public Vec3 normal() {
        return new Vec3((float) normalX, (float) normalY, (float) normalZ);
    }

    /** Tests an upright cylinder that stands on a point. A ray that starts inside it passes out freely. */
    public boolean hitCylinder(double baseX, double baseY, double baseZ, double radius, double height) {
        double offsetX = x - baseX;
        double offsetZ = z - baseZ;
        double flat = dx * dx + dz * dz;
        double along = offsetX * dx + offsetZ * dz;
        double outside = offsetX * offsetX + offsetZ * offsetZ - radius * radius;
        double discriminant = along * along - flat * outside;
        if (discriminant < 0 || (outside > 0 && along >= 0)) {
            return false;
        }
        if (outside > 0) {
            double t = (-along - Math.sqrt(discriminant)) / flat;
            double above = y + dy * t - baseY;
            if (above >= 0 && above <= height) {
                return stopAt(t, (offsetX + dx * t) / radius, 0, (offsetZ + dz * t) / radius);
            }
        }
        if (dy == 0) {
            return false;
        }
        double t = ((dy < 0 ? baseY + height : baseY) - y) / dy;
        double capX = offsetX + dx * t;
        double capZ = offsetZ + dz * t;
        return capX * capX + capZ * capZ <= radius * radius && stopAt(t, 0, -Math.signum(dy), 0);
    }

    boolean stopAt(double distance, double outX, double outY, double outZ) {
        if (!(distance >= 0 && distance <= length)) {
            return false;
        }
        length = distance;
        // Adding zero turns a negative zero, which a script would print, into a plain one.
        normalX = outX + 0.0;
        normalY = outY + 0.0;
        normalZ = outZ + 0.0;
        hit = true;
        return true;
    }
}
