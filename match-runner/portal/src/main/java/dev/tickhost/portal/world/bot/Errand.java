package dev.tickhost.portal.world.bot;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.objective.Objective;
import dev.tickhost.portal.world.soldier.Life;
import dev.tickhost.portal.world.soldier.Player;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere to go, and what to do on getting there.
 *
 * @param target what the errand is about; null for a plain walk
 */
record Errand(Purpose purpose, @Nullable Entity target, Vec3 point) {

    enum Purpose {
        /** Stand there for a while. */
        HOLD,
        /** Press the interact button there. */
        USE,
        REVIVE,
        /** Follow an enemy. */
        HUNT
    }

    /** Where to head now. */
    Vec3 destination() {
        return target instanceof Player player ? player.position() : point;
    }

    boolean makesSenseFor(Player me) {
        if (target instanceof Objective objective) {
            return objective.isEnabled()
                    && objective.appealTo(me) > 0
                    && (purpose != Purpose.USE || objective.isUsableBy(me));
        }
        return !(target instanceof Player other) || other.life() == (purpose == Purpose.HUNT ? Life.ALIVE : Life.DOWN);
    }
}
