package dev.tickhost.portal.world.spawn;

import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Life;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Soldiers;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets players from the deploy screen into the world. */
public final class Deployment {
    private final WorldContext world;
    private final Soldiers soldiers;
    private final SpawnPlaces places;

    /** By player id: those whose permission differs from {@link #allowed}, and those forced in before the start. */
    private final BitSet exceptions = new BitSet();

    private final BitSet forced = new BitSet();
    private boolean allowed = true;
    boolean automatic;

    public Deployment(WorldContext world, Soldiers soldiers, SpawnPlaces places) {
        this.world = world;
        this.soldiers = soldiers;
        this.places = places;
        world.entities().onRemoval(entity -> {
            if (entity instanceof Player leaver) {
                exceptions.clear(leaver.id());
                forced.clear(leaver.id());
            }
        });
    }

    void allowAll(boolean enable) {
        allowed = enable;
        exceptions.clear();
    }

    void allow(Player player, boolean enable) {
        exceptions.set(player.id(), enable != allowed);
    }

    public boolean mayDeploy(Player player) {
        return player.life() == Life.UNDEPLOYED
                && world.started()
                && allowed != exceptions.get(player.id())
                && world.reached(player.mayRedeployAt());
    }

    /** A player's own wish to deploy: at a capture point if its id is given and the team may, else at a base. */
    public boolean request(Player player, int capturePointId) {
        if (!mayDeploy(player)) {
            return false;
        }
        deploy(player, places.atCapturePoint(player.team(), capturePointId));
        return true;
    }

    /** Deploys a player whatever the timers and permissions say, though not before the game mode has started. */
    void force(Player player, @Nullable Placement where) {
        if (!world.started()) {
            forced.set(player.id());
        } else if (player.life() == Life.UNDEPLOYED || player.life() == Life.DEAD) {
            soldiers.combat().undeploy(player);
            deploy(player, where);
        }
    }

    /** Deploys a player at a place, or at a base for none. */
    public void deploy(Player player, @Nullable Placement where) {
        Placement point = where == null ? places.atHome(player.team()) : where;
        forced.clear(player.id());
        player.spawn(point.position(), yawOf(point));
        if (player.isAnnounced()) {
            world.raise(Handler.ON_PLAYER_DEPLOYED, player.handle());
        }
    }

    static double yawOf(Placement point) {
        return StrictMath.atan2(point.front().x(), point.front().z());
    }

    public void update() {
        if (!world.started() || (!automatic && forced.isEmpty())) {
            return;
        }
        List<Player> players = soldiers.roster().all();
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            // Waiting a tick lets the script hear of the join or the undeploy while it is still true.
            boolean due = automatic && !player.isAi() && mayDeploy(player) && player.secondsInLife() > 0;
            if (due || forced.get(player.id())) {
                deploy(player, null);
            }
        }
    }
}
