package dev.tickhost.portal.world.environment;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Cause;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Roster;
import dev.tickhost.portal.world.soldier.Soldiers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** One level sheet of water over the whole map. Soldiers float, unless they lie prone to dive. */
public final class Water extends Entity {
    private static final double BREATH_SECONDS = 20;
    private static final double DROWNING_PER_SECOND = 20;

    private final Soldiers soldiers;
    private final BitSet wet = new BitSet();
    private final BitSet submerged = new BitSet();
    private final double[] chokesAt = new double[Roster.MAX_SOLDIERS];
    private final double[] breathFactors = new double[Roster.MAX_SOLDIERS];
    private boolean enabled;
    double beaufortScale;
    double waveAmplitude;

    public Water(WorldContext world, Soldiers soldiers) {
        super(world, new Handle(ObjectKind.WATER, 0), Placement.of("Water", Vec3.ZERO));
        this.soldiers = soldiers;
        Arrays.fill(breathFactors, 1);
        world.entities().onRemoval(entity -> {
            if (entity instanceof Player leaver) {
                wet.clear(leaver.id());
                submerged.clear(leaver.id());
                breathFactors[leaver.id()] = 1;
            }
        });
    }

    /** Takes its height from water that the map has placed. */
    public void appearAs(Placement placement) {
        setLevel(placement.position().y());
        setEnabled(placement.flag("Enabled", true));
    }

    boolean isEnabled() {
        return enabled;
    }

    void setEnabled(boolean enabled) {
        this.enabled = enabled;
        if (!isLive()) {
            world.entities().add(this);
        }
        setLevel(y);
    }

    void setLevel(double level) {
        y = Vectors.bounded(level);
        soldiers.setWaterY(enabled ? y : Double.NEGATIVE_INFINITY);
    }

    void setBreathFactor(Player player, double factor) {
        breathFactors[player.id()] = Vectors.within(factor, 0, 1e6);
    }

    @Override
    public void update() {
        List<Player> players = soldiers.roster().all();
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            boolean present = player.isAlive() && player.isAnnounced();
            boolean inWater = present && soldiers.isInWater(player);
            boolean under = present && soldiers.isSubmerged(player);
            notice(player, wet, inWater, true, Handler.ON_PLAYER_ENTERED_WATER);
            if (notice(player, submerged, under, true, Handler.ON_PLAYER_SUBMERGED)) {
                chokesAt[player.id()] = world.now() + BREATH_SECONDS * breathFactors[player.id()];
            }
            notice(player, submerged, under, false, Handler.ON_PLAYER_EMERGED);
            notice(player, wet, inWater, false, Handler.ON_PLAYER_EXITED_WATER);
            if (under && world.reached(chokesAt[player.id()])) {
                chokesAt[player.id()] = world.now() + 1;
                soldiers.combat().hurt(player, DROWNING_PER_SECOND, null, Cause.DROWNING);
            }
        }
    }

    /** Raises an event if a state has just changed to the value that the event is about. */
    private boolean notice(Player player, BitSet states, boolean state, boolean about, Handler event) {
        boolean changed = state == about && states.get(player.id()) != state;
        if (changed) {
            states.set(player.id(), state);
            world.raise(event, player.handle());
        }
        return changed;
    }
}
