package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.GameMap;
import dev.tickhost.portal.map.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An upright prism: the shape of capture areas, triggers and the combat area. */
public final class Volume {
    /** Creators draw floors by eye, often a little above the ground that a soldier's feet are on. */
    private static final double FLOOR_SLACK_METRES = 1.8;

    private static final int CYLINDER_SIDES = 16;
    private static final double[] COSINES = new double[CYLINDER_SIDES];
    private static final double[] SINES = new double[CYLINDER_SIDES];

    /** More than a corner can be moved by its rounding to single precision, anywhere in the world. */
    private static final double ROUNDING_METRES = 0.25;

    static {
        Arrays.setAll(COSINES, i -> StrictMath.cos(2 * Math.PI * i / CYLINDER_SIDES));
        Arrays.setAll(SINES, i -> StrictMath.sin(2 * Math.PI * i / CYLINDER_SIDES));
    }

    private final float[] xs;
    private final float[] zs;
    private final double bottom;
    private final double top;
    private final Bounds bounds;
    private @Nullable List<Float> outline;

    /** The square of a radius around the middle that lies wholly inside; zero if none is known. */
    private double squaredCoreRadius;

    private Volume(List<Vec3> corners, double bottom, double top) {
        xs = new float[corners.size()];
        zs = new float[corners.size()];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = corners.get(i).x();
            zs[i] = corners.get(i).z();
        }
        this.bottom = bottom;
        this.top = top;
        this.bounds = Bounds.of(corners);
    }

    /** The volume that a link property of a placed object points at, if it is a usable one. */
    public static @Nullable Volume linked(GameMap map, Placement owner, String property) {
        List<Placement> shapes = map.linked(owner, property);
        return shapes.isEmpty() ? null : of(shapes.getFirst());
    }

    private static @Nullable Volume of(Placement shape) {
        List<Vec3> points = shape.vectors("points");
        if (shape.type().equals("Volume") && points.size() == 5) {
            return box(points.get(3), Axes.ofScaled(points.get(0), points.get(1), points.get(2)), points.get(4));
        }
        if (shape.type().equals("OBBVolume")) {
            return box(shape.position(), Axes.of(shape), sizeOf(shape));
        }
        if (points.size() < 3) {
            return null;
        }
        double height = shape.number("height", 0);
        double floor = Double.POSITIVE_INFINITY;
        for (Vec3 point : points) {
            floor = Math.min(floor, point.y());
        }
        return height > 0
                ? new Volume(points, floor, floor + height)
                : new Volume(points, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    private static Vec3 sizeOf(Placement box) {
        if (box.properties().get("size") instanceof List<?> size
                && size.size() == 3
                && size.get(0) instanceof Double x
                && size.get(1) instanceof Double y
                && size.get(2) instanceof Double z) {
            return Vectors.of(x, y, z);
        }
        return box.properties().get("size") instanceof Vec3 size ? size : Vectors.ONE;
    }

    private static Volume box(Vec3 centre, Axes axes, Vec3 size) {
        double x = size.x() / 2.0;
        double z = size.z() / 2.0;
        double y = Math.abs(size.y()) / 2.0;
        List<Vec3> corners = List.of(
                axes.pointAt(centre, -x, 0, -z),
                axes.pointAt(centre, x, 0, -z),
                axes.pointAt(centre, x, 0, z),
                axes.pointAt(centre, -x, 0, z));
        return new Volume(corners, centre.y() - y, centre.y() + y);
    }

    /** A round area that reaches as far above and below a point as it does to the sides. */
    public static Volume around(Vec3 centre, double radius) {
        List<Vec3> corners = new ArrayList<>(CYLINDER_SIDES);
        for (int i = 0; i < CYLINDER_SIDES; i++) {
            corners.add(Vectors.of(centre.x() + radius * COSINES[i], 0, centre.z() + radius * SINES[i]));
        }
        Volume round = new Volume(corners, centre.y() - radius, centre.y() + radius);
        boolean whole = Math.max(Math.abs(centre.x()), Math.abs(centre.z())) + radius < Vectors.WORLD_EDGE_METRES;
        double core = whole ? Math.max(0, radius * StrictMath.cos(Math.PI / CYLINDER_SIDES) - ROUNDING_METRES) : 0;
        round.squaredCoreRadius = core * core;
        return round;
    }

    public Bounds bounds() {
        return bounds;
    }

    public int cornerCount() {
        return xs.length;
    }

    public boolean contains(double x, double y, double z) {
        return y >= bottom - FLOOR_SLACK_METRES && y <= top && covers(x, z);
    }

    /** Whether a point is inside when seen from above. */
    public boolean covers(double x, double z) {
        if (!bounds.contains(x, z)) {
            return false;
        }
        double fromMiddleX = x - bounds.centreX();
        double fromMiddleZ = z - bounds.centreZ();
        if (fromMiddleX * fromMiddleX + fromMiddleZ * fromMiddleZ < squaredCoreRadius) {
            return true;
        }
        boolean inside = false;
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            if ((zs[i] > z) != (zs[j] > z) && x < crossing(i, j, z)) {
                inside = !inside;
            }
        }
        return inside;
    }

    /** A point inside, even of an L or a horseshoe, as near to a given height as the volume allows. */
    public Vec3 innerPoint(double nearY) {
        double z = bounds.centreZ();
        double[] crossings = new double[xs.length];
        int count = 0;
        for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
            if ((zs[i] > z) != (zs[j] > z)) {
                crossings[count++] = crossing(i, j, z);
            }
        }
        Arrays.sort(crossings, 0, count);
        double x = bounds.minX();
        double widest = -1;
        for (int i = 0; i + 1 < count; i += 2) {
            if (crossings[i + 1] - crossings[i] > widest) {
                widest = crossings[i + 1] - crossings[i];
                x = crossings[i] + widest / 2;
            }
        }
        return Vectors.of(x, Math.clamp(nearY, bottom, Math.max(bottom, top - 0.5)), z);
    }

    /** The corners as x, z, x, z and so on. */
    public List<Float> outline() {
        if (outline == null) {
            Float[] corners = new Float[2 * xs.length];
            Arrays.setAll(corners, i -> i % 2 == 0 ? xs[i / 2] : zs[i / 2]);
            outline = List.of(corners);
        }
        return outline;
    }

    private double crossing(int i, int j, double z) {
        return xs[i] + (xs[j] - xs[i]) * (z - zs[i]) / (zs[j] - zs[i]);
    }
}
