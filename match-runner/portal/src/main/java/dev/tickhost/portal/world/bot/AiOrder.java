package dev.tickhost.portal.world.bot;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.world.entity.Terrain;
import dev.tickhost.portal.world.soldier.Player;
import java.util.List;

/** A behaviour that a script gives an AI soldier. */
interface AiOrder {
    /** Standing still, which is how a spawner's soldiers begin. */
    AiOrder IDLE = (mind, now) -> true;

    /** Playing the objective, as simulated players do. */
    AiOrder BATTLEFIELD = (mind, now) -> {
        mind.campaigner.think(now, mind.fighter);
        return true;
    };

    /** Acts on the order, and says whether there is more to do. */
    boolean follow(AiMind mind, double now);

    /** Going to a point. It fails if the point is out of reach, or if the soldier gets no nearer for a while. */
    final class MoveTo implements AiOrder {
        private static final double STUCK_SECONDS = 10;

        private final Vec3 point;
        private final double closeEnoughMetres;
        private double leastMetres = Double.POSITIVE_INFINITY;
        private double gainedAt;

        MoveTo(Vec3 point, double closeEnoughMetres) {
            this.point = point;
            this.closeEnoughMetres = closeEnoughMetres;
        }

        @Override
        public boolean follow(AiMind mind, double now) {
            Player me = mind.me;
            if (leastMetres == Double.POSITIVE_INFINITY) {
                if (isOutOfReach(mind.senses.world().terrain(), me)) {
                    return mind.finish(Handler.ON_AI_MOVE_TO_FAILED);
                }
                mind.report(Handler.ON_AI_MOVE_TO_RUNNING);
            }
            double metres = me.flatDistanceTo(point);
            if (metres < leastMetres) {
                leastMetres = metres;
                gainedAt = now;
            }
            if (metres <= (me.mount() == null ? closeEnoughMetres : Math.max(5, closeEnoughMetres))) {
                return mind.finish(Handler.ON_AI_MOVE_TO_SUCCEEDED);
            }
            me.controls().goTo(point);
            return now - gainedAt < STUCK_SECONDS || mind.finish(Handler.ON_AI_MOVE_TO_FAILED);
        }

        private boolean isOutOfReach(Terrain terrain, Player me) {
            double offGround = Math.abs(point.y() - terrain.heightUnder(point.x(), me.y(), point.z()));
            return !terrain.isGuessed() && me.mount() == null && offGround > 50 && Math.abs(point.y() - me.y()) > 50;
        }
    }

    /** Shifting about within a ring around a point. */
    final class Defend implements AiOrder {
        private final Vec3 centre;
        private final double nearestMetres;
        private final double farthestMetres;
        private double shiftsAt;

        Defend(Vec3 centre, double nearestMetres, double farthestMetres) {
            this.centre = centre;
            this.nearestMetres = nearestMetres;
            this.farthestMetres = farthestMetres;
        }

        @Override
        public boolean follow(AiMind mind, double now) {
            if (now >= shiftsAt && !mind.me.controls().isTravelling()) {
                shiftsAt = now + mind.senses.between(4, 9);
                double angle = mind.senses.between(0, 2 * Math.PI);
                double metres = mind.senses.between(nearestMetres, farthestMetres);
                mind.me
                        .controls()
                        .goTo(Vectors.along(centre, Vec3.of(StrictMath.cos(angle), 0, StrictMath.sin(angle)), metres));
            }
            return true;
        }
    }

    /** Walking a path's points in order, and round again if it is closed. */
    final class Patrol implements AiOrder {
        private final List<Vec3> points;
        private final boolean closed;
        private int next = -1;

        Patrol(List<Vec3> points, boolean closed) {
            this.points = points;
            this.closed = closed;
        }

        @Override
        public boolean follow(AiMind mind, double now) {
            if (points.isEmpty()) {
                return mind.finish(Handler.ON_AI_WAYPOINT_IDLE_FAILED);
            }
            if (next < 0) {
                mind.report(Handler.ON_AI_WAYPOINT_IDLE_RUNNING);
                next = 0;
            }
            if (mind.me.flatDistanceTo(points.get(next)) < 1.5) {
                next = (next + 1) % points.size();
                if (next == 0 && !(closed && points.size() > 1)) {
                    return mind.finish(Handler.ON_AI_WAYPOINT_IDLE_SUCCEEDED);
                }
            }
            mind.me.controls().goTo(points.get(next));
            return true;
        }
    }

    /** Coming down by parachute, which for one who is on the ground already is over at once. */
    final class Parachute implements AiOrder {
        private boolean begun;

        @Override
        public boolean follow(AiMind mind, double now) {
            if (!begun) {
                begun = true;
                mind.report(Handler.ON_AI_PARACHUTE_RUNNING);
            }
            return mind.me.isAirborne() || mind.finish(Handler.ON_AI_PARACHUTE_SUCCEEDED);
        }
    }
}
