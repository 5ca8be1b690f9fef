package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;

/** A place in the world that can draw players to it, and that a script can switch off. */
public abstract class Objective extends Entity {
    /** How near a soldier's feet must be to use something. */
    public static final double REACH_METRES = 3;

    protected boolean enabled;

    protected Objective(WorldContext world, Handle handle, Placement placement) {
        this(world, handle, placement, "Enabled");
    }

    protected Objective(WorldContext world, Handle handle, Placement placement, String enabledProperty) {
        super(world, handle, placement);
        enabled = placement.flag(enabledProperty, true);
    }

    public final boolean isEnabled() {
        return enabled && isLive();
    }

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** How much a player who can see the map and its markers would want to go there: zero for not at all, 1 for mildly. */
    public double appealTo(Player player) {
        return 0;
    }

    /** Where to stand. */
    public Vec3 spot() {
        return position();
    }

    /** Whether the interact button would do anything for this player, if near enough. */
    public boolean isUsableBy(Player player) {
        return false;
    }

    /** The interact button, from a player for whom it is usable. */
    public void use(Player player) {}

    @Override
    public ObjectView view() {
        return ObjectView.of(this).with(0, enabled, "");
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(enabled);
    }
}
