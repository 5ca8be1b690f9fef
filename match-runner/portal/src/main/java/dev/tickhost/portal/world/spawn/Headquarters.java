package dev.tickhost.portal.world.spawn;

import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.objective.Objective;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A team's base. One with no spawn points is never deployed at. */
public final class Headquarters extends Objective {
    final List<Placement> spawnPoints;
    private final @Nullable Volume area;
    int team;

    public Headquarters(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement, "HQEnabled");
        spawnPoints = world.map().linked(placement, "InfantrySpawns");
        area = Volume.linked(world.map(), placement, "HQArea");
        team = placement.team("Team", 1);
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this).with(team, enabled, "").withArea(area);
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(team);
    }
}
