package dev.tickhost.easel.argument;

import dev.tickhost.engine.api.ScriptFunction;
import java.util.ArrayList;
import java.util.List;

/** The shape that the next collider or sprite is to have. Host functions take no arrays, so it comes point by point. */
public final class Outline {
    private static final int MAX_POINTS = 64;

    private final List<Double> coordinates = new ArrayList<>();
    private double radius;
    private boolean closed;

    @ScriptFunction
    void beginOutline(double radius, boolean closed) {
        coordinates.clear();
        this.radius = Require.size("radius", radius);
        this.closed = closed;
    }

    @ScriptFunction
    void addPoint(double x, double y) {
        if (coordinates.size() == 2 * MAX_POINTS) {
            throw Require.rangeError("A shape can have at most " + MAX_POINTS + " points");
        }
        Require.between("A shape's x", x, -Require.MAX_SIZE, Require.MAX_SIZE);
        Require.between("A shape's y", y, -Require.MAX_SIZE, Require.MAX_SIZE);
        coordinates.add(x);
        coordinates.add(y);
    }

    /** x and y of each point in turn; empty for a circle. */
    public List<Double> coordinates() {
        return List.copyOf(coordinates);
    }

    public double radius() {
        return radius;
    }

    public boolean closed() {
        return closed;
    }
}
