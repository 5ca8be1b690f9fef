package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;

/** A turned box: what a ray meets in place of a prop's real shape. */
public record Box(Vec3 centre, Axes axes, Vec3 halfSize) {

    /** A box of the given size that stands on a point. */
    public static Box standingOn(Vec3 base, Axes axes, Vec3 size) {
        return new Box(axes.pointAt(base, 0, size.y() / 2.0, 0), axes, size.times(0.5));
    }

    /**
     * Guesses a prop's size in metres, since a map holds no shapes. Many names carry centimetres, as in
     * {@code SandBags_01_256x120}; a floor is a wide slab, and anything else a one-metre cube.
     */
    public static Vec3 sizeOfProp(String type, Vec3 scale) {
        double[] metres = type.contains("Floor") ? new double[] {20, 0.2, 20} : new double[] {1, 1, 1};
        for (String part : type.split("_", -1)) {
            String[] sides = part.split("x", -1);
            if (sides.length == 2 || sides.length == 3) {
                readCentimetres(sides, metres);
            }
        }
        return Vectors.of(
                Math.abs(metres[0] * scale.x()), Math.abs(metres[1] * scale.y()), Math.abs(metres[2] * scale.z()));
    }

    private static void readCentimetres(String[] sides, double[] metres) {
        for (String side : sides) {
            if (side.length() < 2 || side.length() > 4 || !side.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return;
            }
        }
        boolean slab = sides.length == 2 && metres[1] < 1;
        for (int i = 0; i < sides.length; i++) {
            metres[slab ? 2 * i : i] = Integer.parseInt(sides[i]) / 100.0;
        }
    }

    public Bounds bounds() {
        double reachX = reach(axes.right().x(), axes.up().x(), axes.front().x());
        double reachZ = reach(axes.right().z(), axes.up().z(), axes.front().z());
        return new Bounds(centre.x() - reachX, centre.z() - reachZ, centre.x() + reachX, centre.z() + reachZ);
    }

    private double reach(double right, double up, double front) {
        return Vectors.dot(halfSize, Math.abs(right), Math.abs(up), Math.abs(front));
    }

    /** Cuts a ray short where it enters this box. A ray that starts inside passes out freely. */
    public void stop(Ray ray) {
        double enter = Double.NEGATIVE_INFINITY;
        double leave = Double.POSITIVE_INFINITY;
        Vec3 face = axes.up();
        double outward = 1;
        for (int i = 0; i < 3 && enter <= leave; i++) {
            Vec3 axis = i == 0 ? axes.right() : i == 1 ? axes.up() : axes.front();
            double half = i == 0 ? halfSize.x() : i == 1 ? halfSize.y() : halfSize.z();
            double from = Vectors.dot(axis, ray.x - centre.x(), ray.y - centre.y(), ray.z - centre.z());
            double speed = Vectors.dot(axis, ray.dx, ray.dy, ray.dz);
            if (speed == 0) {
                if (Math.abs(from) > half) {
                    return;
                }
                continue;
            }
            double side = Math.signum(speed);
            double near = (-side * half - from) / speed;
            if (near > enter) {
                enter = near;
                face = axis;
                outward = -side;
            }
            leave = Math.min(leave, (side * half - from) / speed);
        }
        if (enter <= leave) {
            ray.stopAt(enter, face.x() * outward, face.y() * outward, face.z() * outward);
        }
    }
}
