package dev.tickhost.portal.world.objective;

import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.soldier.Player;

/** An area that only tells the script who comes and goes. Switched off, it says nothing. */
public final class AreaTrigger extends Zone {
    private static final Traits TRAITS =
            new Traits("Area", 2, Handler.ON_PLAYER_ENTER_AREA_TRIGGER, Handler.ON_PLAYER_EXIT_AREA_TRIGGER);

    /** A trigger wider than this marks out a region, and is no goal. */
    private static final double GOAL_METRES = 60;

    public AreaTrigger(Zones zones, Handle handle, Placement placement) {
        super(zones, handle, placement, TRAITS);
    }

    @Override
    public double appealTo(Player player) {
        return area().bounds().width() > GOAL_METRES ? 0.1 : 1;
    }

    @Override
    boolean reportsExits() {
        return enabled;
    }
}
