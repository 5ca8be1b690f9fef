package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * One storey of the ground: a smooth surface through points that are known to stand on it. Heights are weighted by
 * inverse distance at the nodes of a lattice, each worked out when first needed, and interpolated in between.
 */
final class Level {
    private static final double MARGIN_METRES = 40;
    private static final double MIN_CELL_METRES = 2;
    private static final int MAX_CELLS = 96;
    private static final int MAX_RAY_STEPS = 400;

    private final Vec3[] samples;
    private final Bounds extent;
    private final double cellMetres;
    private final int columns;
    private final int rows;
    private final float[] nodes;
    private final double lowest;
    private final double highest;
    private boolean endless;

    /** @param samples ordered by height */
    Level(List<Vec3> samples) {
        this.samples = samples.toArray(new Vec3[0]);
        lowest = samples.getFirst().y();
        highest = samples.getLast().y();
        extent = Bounds.of(samples).grownBy(MARGIN_METRES);
        cellMetres = Math.max(MIN_CELL_METRES, Math.max(extent.width(), extent.depth()) / MAX_CELLS);
        columns = (int) (extent.width() / cellMetres) + 2;
        rows = (int) (extent.depth() / cellMetres) + 2;
        nodes = new float[lowest == highest ? 0 : columns * rows];
        Arrays.fill(nodes, Float.NaN);
    }

    Bounds extent() {
        return extent;
    }

    /** Lets this level carry on past its last points, at the height of its edge. */
    void makeEndless() {
        endless = true;
    }

    boolean covers(double x, double z) {
        return endless || extent.contains(x, z);
    }

    double heightAt(double x, double z) {
        if (nodes.length == 0) {
            return lowest;
        }
        double u = (Math.clamp(x, extent.minX(), extent.maxX()) - extent.minX()) / cellMetres;
        double v = (Math.clamp(z, extent.minZ(), extent.maxZ()) - extent.minZ()) / cellMetres;
        int column = (int) u;
        int row = (int) v;
        double near = mix(node(column, row), node(column + 1, row), u - column);
        double far = mix(node(column, row + 1), node(column + 1, row + 1), u - column);
        return mix(near, far, v - row);
    }

    /** Cuts a ray short where it first passes from above this surface to below it. */
    void stop(Ray ray) {
        double from = 0;
        double to = ray.length;
        if (ray.dy != 0) {
            double atTop = (highest + 0.01 - ray.y) / ray.dy;
            double atBottom = (lowest - 0.01 - ray.y) / ray.dy;
            from = Math.max(from, Math.min(atTop, atBottom));
            to = Math.min(to, Math.max(atTop, atBottom));
        } else if (ray.y > highest || ray.y < lowest) {
            return;
        }
        if (from >= to) {
            return;
        }
        double across = (to - from) * Math.sqrt(ray.dx * ray.dx + ray.dz * ray.dz);
        int steps = Math.clamp((long) (across / cellMetres) + 1, 1, MAX_RAY_STEPS);
        double before = from;
        boolean wasAbove = clearance(ray, from) >= 0;
        for (int step = 1; step <= steps; step++) {
            double t = from + (to - from) * step / steps;
            double clearance = clearance(ray, t);
            if (wasAbove && (clearance < 0 || (clearance == 0 && ray.dy < 0)) && stopBetween(ray, before, t)) {
                return;
            }
            wasAbove = clearance >= 0;
            before = t;
        }
    }

    private boolean stopBetween(Ray ray, double above, double below) {
        if (nodes.length == 0) {
            below = Math.min(below, (lowest - ray.y) / ray.dy);
            above = below;
        }
        while (below - above > 1e-5) {
            double middle = (above + below) / 2;
            if (clearance(ray, middle) > 0) {
                above = middle;
            } else {
                below = middle;
            }
        }
        double x = ray.x + ray.dx * below;
        double z = ray.z + ray.dz * below;
        double slopeX = heightAt(x - 0.5, z) - heightAt(x + 0.5, z);
        double slopeZ = heightAt(x, z - 0.5) - heightAt(x, z + 0.5);
        double size = Vectors.length(slopeX, 1, slopeZ);
        return covers(x, z) && ray.stopAt(below, slopeX / size, 1 / size, slopeZ / size);
    }

    private double clearance(Ray ray, double t) {
        return ray.y + ray.dy * t - heightAt(ray.x + ray.dx * t, ray.z + ray.dz * t);
    }

    private double node(int column, int row) {
        int index = row * columns + column;
        if (Float.isNaN(nodes[index])) {
            nodes[index] =
                    (float) weightedHeight(extent.minX() + column * cellMetres, extent.minZ() + row * cellMetres);
        }
        return nodes[index];
    }

    private double weightedHeight(double x, double z) {
        double total = 0;
        double weights = 0;
        for (Vec3 sample : samples) {
            double squared = (sample.x() - x) * (sample.x() - x) + (sample.z() - z) * (sample.z() - z) + 0.01;
            double weight = 1 / (squared * squared);
            total += weight * sample.y();
            weights += weight;
        }
        return total / weights;
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
