package dev.tickhost.portal.world.bot;

import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.soldier.Player;
import java.util.List;

/** Thinks a few times a second, at its own moments, so that a crowd's thinking is spread over the ticks. */
abstract class Mind {
    static final double THINK_SECONDS = 0.3;

    final Senses senses;
    final Player me;
    final Fighter fighter;
    final Campaigner campaigner;
    private double thinksAt;

    Mind(Senses senses, Player me) {
        this.senses = senses;
        this.me = me;
        this.fighter = new Fighter(senses, me);
        this.campaigner = new Campaigner(senses, me);
    }

    final void update(double now) {
        if (now >= thinksAt) {
            thinksAt = now + THINK_SECONDS * senses.between(0.7, 1.3);
            think(now);
        }
        fighter.track(now);
    }

    /** Has it think in the next tick, as after a new order. */
    final void wake() {
        thinksAt = 0;
    }

    abstract void think(double now);

    /** Tries to deploy, as often as not at a capture point, which falls back to a base unless the team holds it. */
    final boolean deploySomewhere() {
        List<Handle> points = senses.world().entities().handles(ObjectKind.CAPTURE_POINT);
        boolean forward = !points.isEmpty() && senses.chance(0.7);
        return senses.interactions()
                .deploy(
                        me,
                        forward
                                ? points.get(senses.random().nextInt(points.size()))
                                        .id()
                                : Handle.NO_ID);
    }
}
