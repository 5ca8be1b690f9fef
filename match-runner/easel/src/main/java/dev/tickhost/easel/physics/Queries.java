package dev.tickhost.easel.physics;

import dev.tickhost.easel.argument.Require;
import dev.tickhost.engine.api.ScriptFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.result.RaycastResult;

/** Finds entities by place. */
public final class Queries {
    /** Further than any two bodies can be put apart. */
    private static final double ANYWHERE = 4 * Require.MAX_COORDINATE;

    /** dyn4j has no shape for a point, and takes a ray of length 0 to be endless. */
    private static final double MIN_RANGE = 1e-9;

    private final Physics physics;
    private final Simulation simulation;
    private final Gjk overlap = new Gjk();

    public Queries(Physics physics) {
        this.physics = physics;
        simulation = physics.simulation;
    }

    @ScriptFunction
    void hideFromQueries(double entity) {
        physics.body(entity).hidden = true;
    }

    /** The entities that have a collider in range, nearest body first: all of them, or the first alone. */
    @ScriptFunction
    List<Double> findNear(double x, double y, double range, double category, double except, boolean all) {
        Vector2 centre = point(x, y);
        Set<EntityBody> found = within(centre, reach(range), new Wanted((int) category, except));
        Comparator<EntityBody> nearestFirst = Comparator.<EntityBody>comparingDouble(
                        body -> centre.distanceSquared(body.x(), body.y()))
                .thenComparingLong(body -> body.entity);
        if (!all && !found.isEmpty()) {
            return List.of((double) Collections.min(found, nearestFirst).entity);
        }
        List<EntityBody> sorted = new ArrayList<>(found);
        sorted.sort(nearestFirst);
        return sorted.stream().map(body -> (double) body.entity).toList();
    }

    /** The entity that a ray hits first, the point and the normal there; or nothing. */
    @ScriptFunction
    List<Double> castRay(double x, double y, double dx, double dy, double range, double category, double except) {
        Vector2 direction = new Vector2(Require.number("direction.x", dx), Require.number("direction.y", dy));
        if (direction.normalize() == 0) {
            throw Require.rangeError("A ray's direction must not be zero");
        }
        RaycastResult<EntityBody, BodyFixture> hit = simulation.raycastClosest(
                new Ray(point(x, y), direction), reach(range), new Wanted((int) category, except));
        if (hit == null) {
            return List.of();
        }
        Raycast cast = hit.getRaycast();
        return List.of(
                (double) hit.getBody().entity,
                cast.getPoint().x,
                cast.getPoint().y,
                cast.getNormal().x,
                cast.getNormal().y);
    }

    private Set<EntityBody> within(Vector2 centre, double range, Wanted wanted) {
        Circle area = new Circle(range);
        area.translate(centre);
        Transform identity = new Transform();
        Set<EntityBody> found = new LinkedHashSet<>();
        Iterator<CollisionItem<EntityBody, BodyFixture>> nearby =
                simulation.getBroadphaseDetector().detectIterator(new AABB(centre, range));
        while (nearby.hasNext()) {
            CollisionItem<EntityBody, BodyFixture> item = nearby.next();
            EntityBody body = item.getBody();
            Convex shape = item.getFixture().getShape();
            if (wanted.isAllowed(body, item.getFixture())
                    && (range == ANYWHERE || overlap.detect(area, identity, shape, body.getTransform()))) {
                found.add(body);
            }
        }
        return found;
    }

    private static Vector2 point(double x, double y) {
        return new Vector2(Require.coordinate("pos.x", x), Require.coordinate("pos.y", y));
    }

    private static double reach(double range) {
        return Math.clamp(Require.between("range", range, 0, Double.POSITIVE_INFINITY), MIN_RANGE, ANYWHERE);
    }

    private static final class Wanted extends DetectFilter<EntityBody, BodyFixture> {
        private final int category;
        private final double except;

        Wanted(int category, double except) {
            super(false, false, null);
            this.category = category;
            this.except = except;
        }

        @Override
        public boolean isAllowed(EntityBody body, BodyFixture fixture) {
            return !body.hidden && body.entity != except && (((Collider) fixture).category & category) != 0;
        }
    }
}
