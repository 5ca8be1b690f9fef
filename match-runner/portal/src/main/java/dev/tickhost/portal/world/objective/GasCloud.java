package dev.tickhost.portal.world.objective;

import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;

/** A VL7 cloud. It does soldiers no harm here. */
public final class GasCloud extends Zone {
    private static final Traits TRAITS =
            new Traits("Area", 10, Handler.ON_PLAYER_ENTER_VL7_CLOUD, Handler.ON_PLAYER_EXIT_VL7_CLOUD);

    public GasCloud(Zones zones, Handle handle, Placement placement) {
        super(zones, handle, placement, TRAITS);
    }
}
