package dev.tickhost.easel.physics;

import dev.tickhost.engine.budget.MemoryLedger;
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

/** dyn4j's world, with Easel's rules for what collides, and with its memory on the script's account. */
final class Simulation extends World<EntityBody> {
    static final double TICK_SECONDS = 1.0 / 60;
    static final double MAX_SPEED = 600;
    static final double MAX_TURN_RATE = 90;

    /** What is kept for two colliders that are near each other, with their contact points. */
    private static final long PAIR_BYTES = 2048;

    /** What is kept for two bodies whose paths cross, in continuous detection. */
    private static final long CROSSING_BYTES = 256;

    /** Many fast bodies of many colliders could need millions in one step, which nothing can interrupt. */
    private static final int MAX_IMPACT_TESTS_PER_STEP = 20_000;

    private static final double BOUNDS_MARGIN = 0.1;
    private static final double BOUNDS_LOOKAHEAD_SECONDS = 6 * TICK_SECONDS;

    private final Contacts contacts;
    private final MemoryLedger ledger;
    private final long hardMemoryBytes;
    private long chargedBytes;
    private int impactTests;

    /** Pairs grow with the square of a pile's size, so one step could take the whole host's memory. */
    private static final class OutOfPairMemory extends RuntimeException {}

    Simulation(Contacts contacts, MemoryLedger ledger, long hardMemoryBytes) {
        this.contacts = contacts;
        this.ledger = ledger;
        this.hardMemoryBytes = hardMemoryBytes;
        gravity.zero();
        // A resting body would lose a slow drift, and would ignore a wall that is put on top of it.
        settings.setAtRestDetectionEnabled(false);
        settings.setMaximumTranslation(MAX_SPEED * TICK_SECONDS);
        broadphaseDetector = new CollisionItemBroadphaseDetectorAdapter<>(new DynamicAABBTree<>(
                Simulation::mayInteract,
                new CollisionItemAABBProducer<EntityBody, BodyFixture>(),
                Simulation::growAlongMotion));
        broadphaseDetector.setUpdateTrackingEnabled(true);
        ccdBroadphase = new DynamicAABBTree<>(
                this::admitCrossing,
                new PhysicsBodySweptAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(2 * BOUNDS_MARGIN));
        ccdBroadphase.setUpdateTrackingEnabled(true);
        broadphaseFilter =
                (first, firstFixture, second, secondFixture) -> bounce(first, firstFixture, second, secondFixture)
                        || ((Collider) firstFixture).eitherSenses((Collider) secondFixture);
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
                return bounce(first, firstFixture, second, secondFixture) && impactTests++ < MAX_IMPACT_TESTS_PER_STEP;
            }
        });
    }

    void advance() {
        // Continuous detection keeps a second tree of every body, so it runs only while something needs it.
        settings.setContinuousDetectionMode(
                anyBodyIsFast() ? ContinuousDetectionMode.ALL : ContinuousDetectionMode.NONE);
        impactTests = 0;
        try {
            step(1, TICK_SECONDS);
            chargeForPairs();
        } catch (OutOfPairMemory overBudget) {
            // The charge stands, and disables the script at its next step.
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
        return super.createCollisionData(pair);
    }

    /** dyn4j would otherwise keep every two bodies whose paths cross, even those that it will never test. */
    private boolean admitCrossing(EntityBody first, EntityBody second) {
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
        long bytes = collisionData.size() * PAIR_BYTES + ccdCollisionData.size() * CROSSING_BYTES;
        ledger.charge(bytes - chargedBytes);
        chargedBytes = bytes;
        if (ledger.bytes() > hardMemoryBytes) {
            throw new OutOfPairMemory();
        }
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

    private static boolean mayInteract(
            CollisionItem<EntityBody, BodyFixture> first, CollisionItem<EntityBody, BodyFixture> second) {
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
