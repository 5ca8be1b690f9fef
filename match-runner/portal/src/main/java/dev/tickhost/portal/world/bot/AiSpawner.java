package dev.tickhost.portal.world.bot;

import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;

/** Where a script's AI soldiers come from. It makes one a tick at most, as in the game. */
public final class AiSpawner extends Entity {
    boolean unspawnsOnDeath = true;
    double unspawnDelaySeconds = 3;
    long lastRequestTick = -1;

    public AiSpawner(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }
}
