package dev.tickhost.portal.world.environment;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.space.Bounds;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.Enums;
import dev.tickhost.portal.world.entity.WorldContext;

/** The Golmud railway's train, as a point that runs west and east across the middle of any map. */
public final class Train {
    private static final double METRES_PER_SECOND = 10;

    private final WorldContext world;
    private final Bounds line;
    private double x;

    /** 1 for east, -1 for west, 0 at rest. */
    private int direction;

    public Train(WorldContext world) {
        this.world = world;
        this.line = world.terrain().extent();
        this.x = line.centreX();
    }

    void command(String command) {
        if (command.equals("MoveEast") || command.equals("MoveWest")) {
            direction = command.equals("MoveEast") ? 1 : -1;
        } else if (direction != 0) {
            stop("StoppedInTransit");
        }
    }

    Vec3 position() {
        return world.terrain().groundUnder(x, Vectors.WORLD_EDGE_METRES, line.centreZ());
    }

    public void update() {
        if (direction != 0) {
            x = Math.clamp(x + direction * METRES_PER_SECOND * world.deltaSeconds(), line.minX(), line.maxX());
            if (x == (direction > 0 ? line.maxX() : line.minX())) {
                stop(direction > 0 ? "ReachedEastTerminal" : "ReachedWestTerminal");
            }
        }
    }

    private void stop(String reason) {
        direction = 0;
        world.raise(Handler.ON_GOLMUD_TRAIN_STOPPED, Enums.member("GolmudTrainStopReason", reason));
    }
}
