package dev.tickhost.easel.physics;

import dev.tickhost.easel.argument.Require;
import dev.tickhost.engine.api.ScriptFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Finds entities by place. A search for the nearest starts small and widens, so its cost follows the answer's distance. */
public final class Queries {
    /** Further than any two bodies can be put apart. */
    private static final double ANYWHERE = 4 * Require.MAX_COORDINATE;

    /** dyn4j has no shape for a point, and takes a ray of length 0 to be endless. */
    private static final double MIN_RANGE = 1e-9;

    private static final double FIRST_REACH = 8;
    private static final double WIDENING = 3;

    private final Physics physics;
    private final BroadphaseDetector<CollisionItem<EntityBody, BodyFixture>> colliders;
    private final Gjk shapes = new Gjk();
    private final Transform identity = new Transform();

    private record Wanted(int category, double except) {
        boolean includes(CollisionItem<EntityBody, BodyFixture> item) {
            EntityBody body = item.getBody();
            return !body.hidden && body.entity != except && (((Collider) item.getFixture()).category & category) != 0;
        }
    }

    public Queries(Physics physics) {
        this.physics = physics;
        colliders = physics.simulation.getBroadphaseDetector();
    }

    @ScriptFunction
    void hideFromQueries(double entity) {
        physics.body(entity).hidden = true;
    }

    /** The entities that have a collider in range, nearest body first. */
    @ScriptFunction
    List<Double> findAll(double x, double y, double range, double category, double except) {
        Circle area = area(x, y, range);
        Wanted wanted = new Wanted((int) category, except);
        List<EntityBody> found = new ArrayList<>();
        for (var nearby = colliders.detectIterator(area.createAABB()); nearby.hasNext(); ) {
            CollisionItem<EntityBody, BodyFixture> item = nearby.next();
            if (wanted.includes(item) && overlaps(area, item)) {
                found.add(item.getBody());
            }
        }
        found.sort(nearestFirst(x, y));
        List<Double> entities = new ArrayList<>(found.size());
        for (EntityBody body : found) {
            if (entities.isEmpty() || entities.getLast() != body.entity) {
                entities.add((double) body.entity);
            }
        }
        return entities;
    }

    /** The first that {@link #findAll} would give, or -1. */
    @ScriptFunction
    double findNearest(double x, double y, double range, double category, double except) {
        Circle area = area(x, y, range);
        Wanted wanted = new Wanted((int) category, except);
        Comparator<EntityBody> order = nearestFirst(x, y);
        EntityBody nearest = null;
        for (double reach = FIRST_REACH; ; reach *= WIDENING) {
            // This holds the centre of every collider whose body is within reach.
            double halfSide = Math.min(reach + physics.greatestOffset, area.getRadius());
            int seen = 0;
            for (var nearby = colliders.detectIterator(new AABB(area.getCenter(), halfSide));
                    nearby.hasNext();
                    seen++) {
                CollisionItem<EntityBody, BodyFixture> item = nearby.next();
                boolean nearer = nearest == null || order.compare(item.getBody(), nearest) < 0;
                if (nearer && wanted.includes(item) && overlaps(area, item)) {
                    nearest = item.getBody();
                }
            }
            boolean unbeatable = nearest != null && nearest.squaredDistanceTo(x, y) < reach * reach;
            if (unbeatable || halfSide == area.getRadius() || seen == colliders.size()) {
                return nearest == null ? -1 : nearest.entity;
            }
        }
    }

    /** The entity that a ray hits first, the point and the normal there; or nothing. */
    @ScriptFunction
    List<Double> castRay(double x, double y, double dx, double dy, double range, double category, double except) {
        Vector2 direction = new Vector2(Require.number("direction.x", dx), Require.number("direction.y", dy));
        if (direction.normalize() == 0) {
            throw Require.rangeError("A ray's direction must not be zero");
        }
        Ray ray = new Ray(point(x, y), direction);
        Wanted wanted = new Wanted((int) category, except);
        double length = bounded(range);
        Raycast hit = new Raycast();
        EntityBody struck = null;
        // dyn4j looks at everything in the box around a ray, so the ray goes to it a stretch at a time.
        for (double from = 0, to = FIRST_REACH; from < length; from = to, to *= WIDENING) {
            Ray stretch = new Ray(direction.product(from).add(x, y), direction);
            Iterator<CollisionItem<EntityBody, BodyFixture>> crossed =
                    colliders.raycastIterator(stretch, Math.min(to, length) - from);
            while (crossed.hasNext() && length > 0) {
                CollisionItem<EntityBody, BodyFixture> item = crossed.next();
                Transform place = item.getBody().getTransform();
                if (wanted.includes(item)
                        && shapes.raycast(ray, length, item.getFixture().getShape(), place, hit)) {
                    struck = item.getBody();
                    length = hit.getDistance();
                }
            }
        }
        Vector2 at = hit.getPoint();
        return struck == null
                ? List.of()
                : List.of((double) struck.entity, at.x, at.y, hit.getNormal().x, hit.getNormal().y);
    }

    private boolean overlaps(Circle area, CollisionItem<EntityBody, BodyFixture> item) {
        return area.getRadius() == ANYWHERE
                || shapes.detect(
                        area,
                        identity,
                        item.getFixture().getShape(),
                        item.getBody().getTransform());
    }

    private static Comparator<EntityBody> nearestFirst(double x, double y) {
        return (first, second) -> {
            int nearer = Double.compare(first.squaredDistanceTo(x, y), second.squaredDistanceTo(x, y));
            return nearer != 0 ? nearer : Long.compare(first.entity, second.entity);
        };
    }

    private static Circle area(double x, double y, double range) {
        Vector2 centre = point(x, y);
        Circle area = new Circle(bounded(range));
        area.translate(centre);
        return area;
    }

    private static Vector2 point(double x, double y) {
        return new Vector2(Require.coordinate("pos.x", x), Require.coordinate("pos.y", y));
    }

    private static double bounded(double range) {
        return Math.clamp(Require.between("range", range, 0, Double.POSITIVE_INFINITY), MIN_RANGE, ANYWHERE);
    }
}
