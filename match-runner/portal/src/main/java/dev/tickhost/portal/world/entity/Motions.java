package dev.tickhost.portal.world.entity;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.Transform;
import java.util.LinkedHashMap;
import java.util.Map;

/** The objects that are moving over time. An object has one motion at most; a new one replaces it. */
public final class Motions {
    /** The world's time is not charged to the script, so what it can ask of each tick is bounded. */
    static final int MAX_MOVING = 2_000;

    private static final long MOTION_BYTES = 256;

    private final WorldContext world;
    private final Map<Entity, Motion> moving = new LinkedHashMap<>();

    /** Where an object is when it has done a share of its journey, from 0 to 1. */
    public interface Path {
        Transform at(double share);
    }

    /**
     * How a journey is timed.
     *
     * @param reverse whether to come back along the path after reaching its end
     */
    public record Timing(double seconds, boolean loop, boolean reverse) {}

    private record Motion(Path path, Timing timing, double startSeconds) {}

    public Motions(WorldContext world) {
        this.world = world;
        world.entities().onRemoval(this::stop);
    }

    public static Path line(Transform from, Transform to) {
        Vec3 travel = Vectors.bounded(to.position()).minus(from.position());
        Vec3 turn = Vectors.bounded(to.rotation()).minus(from.rotation());
        return share -> new Transform(
                Vectors.along(from.position(), travel, share), Vectors.along(from.rotation(), turn, share));
    }

    /** One turn around a centre, beginning on the side where the object is. */
    public static Path orbit(Entity object, Vec3 centre, Vec3 axis, double radius, boolean clockwise) {
        Vec3 offset = object.position().minus(centre);
        Vec3 anySide = axis.cross(Math.abs(axis.z()) < 0.9 ? new Vec3(0, 0, 1) : new Vec3(1, 0, 0));
        Vec3 out = Vectors.unit(Vectors.along(offset, axis, -offset.dot(axis)), anySide.normalized());
        Vec3 ahead = clockwise ? out.cross(axis) : axis.cross(out);
        Vec3 rotation = object.rotation();
        return share -> {
            double angle = 2 * Math.PI * share;
            Vec3 point = Vectors.along(centre, out, radius * StrictMath.cos(angle));
            return new Transform(Vectors.along(point, ahead, radius * StrictMath.sin(angle)), rotation);
        };
    }

    public void start(Entity object, Path path, Timing timing) {
        stop(object);
        if (moving.size() >= MAX_MOVING) {
            world.warnOnce("motions", "A movement was dropped: at most " + MAX_MOVING + " objects move at once");
            return;
        }
        world.match().ledger().charge(MOTION_BYTES);
        moving.put(object, new Motion(path, timing, world.now()));
    }

    public void stop(Entity object) {
        if (moving.remove(object) != null) {
            world.match().ledger().refund(MOTION_BYTES);
        }
    }

    public void update() {
        if (!moving.isEmpty()) {
            int before = moving.size();
            moving.entrySet().removeIf(entry -> advance(entry.getKey(), entry.getValue()));
            world.match().ledger().refund(MOTION_BYTES * (before - moving.size()));
        }
    }

    /** Returns whether the motion has finished. */
    private boolean advance(Entity object, Motion motion) {
        Timing timing = motion.timing();
        double legs = timing.reverse() ? 2 : 1;
        double done = timing.seconds() > 1e-6 ? (world.now() - motion.startSeconds()) / timing.seconds() : legs;
        boolean finished = done >= legs - 1e-9 && !(timing.loop() && timing.seconds() > 1e-6);
        double share = finished ? legs : done % legs;
        Transform at = motion.path().at(share > 1 ? 2 - share : share);
        object.place(at.position(), at.rotation());
        return finished;
    }
}
