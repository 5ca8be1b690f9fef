package dev.tickhost.portal.world.bot;

import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Roster;
import java.util.SplittableRandom;

/**
 * Stands in for the walls that a map does not describe. Each soldier spends spells of a few seconds out of sight, unless
 * it gives itself away. Without this every meeting is a fight to the death, and nobody lives to arm an objective.
 */
public final class Cover {
    private static final double SPELL_SECONDS = 7;
    private static final double HIDDEN_SHARE = 0.65;
    private static final double ALWAYS_SEEN_METRES = 4;

    private final SplittableRandom random;
    private final boolean[] hidden = new boolean[Roster.MAX_SOLDIERS];
    private final double[] changesAt = new double[Roster.MAX_SOLDIERS];

    public Cover(SplittableRandom random) {
        this.random = random;
    }

    boolean hides(Player soldier, double squaredDistance, double now) {
        int id = soldier.id();
        if (now >= changesAt[id]) {
            changesAt[id] = now + SPELL_SECONDS * (0.5 + random.nextDouble());
            hidden[id] = random.nextDouble() < HIDDEN_SHARE;
        }
        return hidden[id]
                && squaredDistance > ALWAYS_SEEN_METRES * ALWAYS_SEEN_METRES
                && soldier.mount() == null
                && !soldier.isSpotted()
                && !soldier.controls().isFiring();
    }
}
