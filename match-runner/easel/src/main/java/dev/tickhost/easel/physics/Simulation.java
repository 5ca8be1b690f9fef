package dev.tickhost.easel.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.NarrowphaseCollisionData;
import org.dyn4j.world.PhysicsBodySweptAABBProducer;
import org.dyn4j.world.World;
import org.dyn4j.world.WorldCollisionData;
import org.dyn4j.world.listener.CollisionListenerAdapter;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;

/** dyn4j's world, with Easel's rules for what collides, and with its time and memory on the script's account. */
final class Simulation extends World<EntityBody> {
    static final double TICK_SECONDS = 1.0 / 60;
    static final double MAX_SPEED = 600;
    static final double MAX_TURN_RATE = 90;

    /** What is kept for two colliders that are near each other, with their contact points. */
    private static final long PAIR_BYTES = 2048;

    /** What is kept for two bodies whose paths cross, in continuous detection. */
    private static final long CROSSING_BYTES = 256;

    /** Many fast bodies of many colliders could need millions in one step. */
    private static final int MAX_IMPACT_TESTS_PER_STEP = 20_000;

    private static final int UNITS_PER_NEW_PAIR = 32;
    private static final int UNITS_PER_CORNER = 8;

    private static final double BOUNDS_MARGIN = 0.1;
    private static final double BOUNDS_LOOKAHEAD_SECONDS = 6 * TICK_SECONDS;

    private final Contacts contacts;
    private final StepBudget budget;
    private int impactTests;

    Simulation(Contacts contacts, StepBudget budget) {
        this.contacts = contacts;
        this.budget = budget;
        gravity.zero();
        // A resting body would lose a slow drift, and would ignore a wall that is put on top of it.
        settings.setAtRestDetectionEnabled(false);
        settings.setMaximumTranslation(MAX_SPEED * TICK_SECONDS);
        broadphaseDetector = new CollisionItemBroadphaseDetectorAdapter<>(new DynamicAABBTree<>(
                this::mayInteract,
                new CollisionItemAABBProducer<EntityBody, BodyFixture>(),
                Simulation::growAlongMotion));
        broadphaseDetector.setUpdateTrackingEnabled(true);
        ccdBroadphase = new DynamicAABBTree<>(
                this::admitCrossing,
                new PhysicsBodySweptAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(2 * BOUNDS_MARGIN));
        ccdBroadphase.setUpdateTrackingEnabled(true);
        broadphaseFilter = this::admitPair;
        contactConstraintSolver = new MeteredSolver(budget);
        addCollisionListener(new CollisionListenerAdapter<>() {
            @Override
            public boolean collision(NarrowphaseCollisionData<EntityBody, BodyFixture> pair) {
                contacts.touch(pair.getBody1(), pair.getBody2());
                return bounce(pair.getBody1(), pair.getFixture1(), pair.getBody2(), pair.getFixture2());
            }
        });
        addTimeOfImpactListener(new TimeOfImpactListenerAdapter<>() {
            @Override
            public boolean collision(
                    EntityBody first, BodyFixture firstFixture, EntityBody second, BodyFixture secondFixture) {
                boolean tested =
                        bounce(first, firstFixture, second, secondFixture) && impactTests++ < MAX_IMPACT_TESTS_PER_STEP;
                budget.spend(tested ? unitsToCompare(firstFixture, secondFixture) : 1);
                return tested;
            }
        });
    }

    void advance() {
        // Continuous detection keeps a second tree of every body, so it runs only while something needs it.
        settings.setContinuousDetectionMode(
                anyBodyIsFast() ? ContinuousDetectionMode.ALL : ContinuousDetectionMode.NONE);
        impactTests = 0;
        try {
            budget.check();
            step(1, TICK_SECONDS);
            chargeForPairs();
            budget.check();
        } catch (StepBudget.Exhausted disabled) {
            // No step follows, so the bodies stay where they are and their pairs can go.
            removeAllBodies();
            ccdCollisionData.clear();
        }
    }

    /** After a teleport: queries must find the body in its new place, and its old contacts must not push it. */
    void moved(EntityBody body) {
        broadphaseDetector.update(body);
        if (!getContacts(body).isEmpty()) {
            setUpdateRequired(true);
        }
    }

    @Override
    protected void detect() {
        contacts.beginDetection();
        super.detect();
    }

    @Override
    protected WorldCollisionData<EntityBody> createCollisionData(
            CollisionPair<CollisionItem<EntityBody, BodyFixture>> pair) {
        chargeForPairs();
        budget.spend(UNITS_PER_NEW_PAIR);
        return super.createCollisionData(pair);
    }

    private boolean admitPair(
            EntityBody first, BodyFixture firstFixture, EntityBody second, BodyFixture secondFixture) {
        budget.spend(unitsToCompare(firstFixture, secondFixture));
        return bounce(first, firstFixture, second, secondFixture)
                || ((Collider) firstFixture).eitherSenses((Collider) secondFixture);
    }

    /** dyn4j would otherwise keep every two bodies whose paths cross, even those that it will never test. */
    private boolean admitCrossing(EntityBody first, EntityBody second) {
        budget.spend(1);
        boolean tested = first.isBullet() || second.isBullet() || first.isDynamic() != second.isDynamic();
        boolean mayBounce =
                (first.collideWith & second.categories) != 0 && (second.collideWith & first.categories) != 0;
        if (first.entity == second.entity || !tested || !mayBounce) {
            return false;
        }
        chargeForPairs();
        return true;
    }

    private void chargeForPairs() {
        budget.hold(collisionData.size() * PAIR_BYTES + ccdCollisionData.size() * CROSSING_BYTES);
    }

    private static int unitsToCompare(BodyFixture first, BodyFixture second) {
        return UNITS_PER_CORNER * (((Collider) first).corners + ((Collider) second).corners);
    }

    private boolean anyBodyIsFast() {
        for (EntityBody body : bodies) {
            double safeSpeed = body.safeStep / TICK_SECONDS;
            if (body.getLinearVelocity().getMagnitudeSquared() > safeSpeed * safeSpeed) {
                return true;
            }
        }
        return false;
    }

    private static boolean bounce(
            EntityBody first, BodyFixture firstFixture, EntityBody second, BodyFixture secondFixture) {
        return (first.isDynamic() || second.isDynamic())
                && ((Collider) firstFixture).bouncesOff((Collider) secondFixture);
    }

    private boolean mayInteract(
            CollisionItem<EntityBody, BodyFixture> first, CollisionItem<EntityBody, BodyFixture> second) {
        budget.spend(1);
        Collider one = (Collider) first.getFixture();
        Collider other = (Collider) second.getFixture();
        return first.getBody().entity != second.getBody().entity && (one.bouncesOff(other) || one.eitherSenses(other));
    }

    /** Bounds that reach ahead of a body stay valid for several ticks, and spare the tree as many updates. */
    private static void growAlongMotion(CollisionItem<EntityBody, BodyFixture> item, AABB bounds) {
        Vector2 velocity = item.getBody().getLinearVelocity();
        double reach = Math.min(bounds.getWidth(), bounds.getHeight());
        double x = Math.clamp(velocity.x * BOUNDS_LOOKAHEAD_SECONDS, -reach, reach);
        double y = Math.clamp(velocity.y * BOUNDS_LOOKAHEAD_SECONDS, -reach, reach);
        bounds.set(new AABB(
                bounds.getMinX() + Math.min(x, 0) - BOUNDS_MARGIN,
                bounds.getMinY() + Math.min(y, 0) - BOUNDS_MARGIN,
                bounds.getMaxX() + Math.max(x, 0) + BOUNDS_MARGIN,
                bounds.getMaxY() + Math.max(y, 0) + BOUNDS_MARGIN));
    }
}
