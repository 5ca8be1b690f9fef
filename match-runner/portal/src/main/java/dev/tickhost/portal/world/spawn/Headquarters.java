package dev.tickhost.portal.world.spawn;

import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.objective.Objective;
import java.util.List;

/** A team's base. One with no spawn points is never deployed at. */
public final class Headquarters extends Objective {
    final List<Placement> spawnPoints;
    int team;

    public Headquarters(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement, "HQEnabled");
        spawnPoints = world.map().linked(placement, "InfantrySpawns");
        team = placement.team("Team", 1);
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this).with(team, enabled, "").withArea(Volume.linked(world.map(), placement(), "HQArea"));
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(team);
    }
}
