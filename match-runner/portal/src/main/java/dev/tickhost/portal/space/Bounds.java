package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;
import java.util.List;

/** A rectangle on the ground plane. */
public record Bounds(double minX, double minZ, double maxX, double maxZ) {

    /** The smallest rectangle that holds some points, of which there must be one at least. */
    public static Bounds of(List<Vec3> points) {
        double minX = Double.MAX_VALUE;
        double minZ = Double.MAX_VALUE;
        double maxX = -Double.MAX_VALUE;
        double maxZ = -Double.MAX_VALUE;
        for (Vec3 point : points) {
            minX = Math.min(minX, point.x());
            minZ = Math.min(minZ, point.z());
            maxX = Math.max(maxX, point.x());
            maxZ = Math.max(maxZ, point.z());
        }
        return new Bounds(minX, minZ, maxX, maxZ);
    }

    public Bounds grownBy(double margin) {
        return new Bounds(minX - margin, minZ - margin, maxX + margin, maxZ + margin);
    }

    public boolean contains(double x, double z) {
        return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
    }

    public double centreX() {
        return (minX + maxX) / 2;
    }

    public double centreZ() {
        return (minZ + maxZ) / 2;
    }

    public double width() {
        return maxX - minX;
    }

    public double depth() {
        return maxZ - minZ;
    }
}
