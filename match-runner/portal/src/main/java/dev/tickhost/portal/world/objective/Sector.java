package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import org.jspecify.annotations.Nullable;

/** A part of the map that is in play or out of it. Players with nothing better to do head for one that is in play. */
public final class Sector extends Objective {
    private final @Nullable Volume area;

    public Sector(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement, "SectorEnabled");
        area = Volume.linked(world.map(), placement, "SectorArea");
    }

    @Override
    public double appealTo(Player player) {
        return area == null ? 0 : 0.05;
    }

    @Override
    public Vec3 spot() {
        Vec3 inner = area == null ? position() : area.innerPoint(y);
        return world.terrain().groundUnder(inner.x(), inner.y(), inner.z());
    }

    @Override
    public ObjectView view() {
        return super.view().withArea(area);
    }
}
