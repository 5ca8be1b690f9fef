package dev.tickhost.easel.physics;

import dev.tickhost.easel.argument.Outline;
import dev.tickhost.easel.argument.Require;
import dev.tickhost.engine.api.ScriptException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.hull.MonotoneChain;

/** A shape on a body. Its categories never change, so the broad phase can rule a pair out for good. */
final class Collider extends BodyFixture {
    /** The solver tolerates overlaps of this much, so anything thinner would fall through the floor. */
    private static final double MIN_HALF_THICKNESS = 0.005;

    final long id;
    final int category;
    final int collideWith;
    final double halfThickness;

    /** One for a circle. */
    final int corners;

    private final int sense;

    Collider(long id, Convex shape, int category, int collideWith, int sense) {
        super(shape);
        this.id = id;
        this.category = category;
        this.collideWith = collideWith;
        this.sense = sense;
        corners = shape instanceof Polygon polygon ? polygon.getVertices().length : 1;
        halfThickness = halfThicknessOf(shape);
        if (!(halfThickness >= MIN_HALF_THICKNESS)) {
            throw tooThin();
        }
    }

    boolean bouncesOff(Collider other) {
        return (collideWith & other.category) != 0 && (other.collideWith & category) != 0;
    }

    boolean eitherSenses(Collider other) {
        return (sense & other.category) != 0 || (other.sense & category) != 0;
    }

    static Convex convexOf(Outline outline) {
        List<Double> coordinates = outline.coordinates();
        if (!outline.closed()) {
            throw new ScriptException("TypeError", "A collider needs a Circle, Rectangle or Polygon, not a Line");
        }
        // An outline often ends on its first point, and the hull cannot take a point twice.
        Set<Vector2> points = new LinkedHashSet<>();
        for (int i = 0; i < coordinates.size(); i += 2) {
            points.add(new Vector2(coordinates.get(i), coordinates.get(i + 1)));
        }
        try {
            return points.isEmpty()
                    ? new Circle(outline.radius())
                    : new Polygon(new MonotoneChain().generate(points.toArray(new Vector2[0])));
        } catch (IllegalArgumentException | IndexOutOfBoundsException degenerate) {
            throw tooThin();
        }
    }

    /** The distance from the centre to the nearest edge. */
    private static double halfThicknessOf(Convex shape) {
        if (!(shape instanceof Polygon polygon)) {
            return shape.getRadius();
        }
        Vector2[] vertices = polygon.getVertices();
        Vector2[] normals = polygon.getNormals();
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < vertices.length; i++) {
            nearest = Math.min(nearest, Math.abs(normals[i].dot(vertices[i].difference(shape.getCenter()))));
        }
        return nearest;
    }

    private static ScriptException tooThin() {
        return Require.rangeError("A collider's shape must be at least " + 2 * MIN_HALF_THICKNESS + " units thick");
    }
}
