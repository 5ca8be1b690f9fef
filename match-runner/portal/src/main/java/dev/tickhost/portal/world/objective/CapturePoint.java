package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.soldier.Player;

/** A flag that the team with most soldiers in its area first neutralises and then takes. */
public final class CapturePoint extends Zone {
    private static final Traits TRAITS =
            new Traits("CaptureArea", 10, Handler.ON_PLAYER_ENTER_CAPTURE_POINT, Handler.ON_PLAYER_EXIT_CAPTURE_POINT);
    private static final double USUAL_SECONDS = 10;

    double capturingSeconds = USUAL_SECONDS;
    double neutralizingSeconds = USUAL_SECONDS;
    double maxMultiplier = 3;
    boolean deployable = true;
    int owner;
    int previousOwner;

    /** The team whose flag is on the pole, and how far up it is. */
    int progressTeam;

    double progress;

    /** The team that was moving the flag in the last tick. */
    private int attacker;

    public CapturePoint(Zones zones, Handle handle, Placement placement) {
        super(zones, handle, placement, TRAITS);
        owner = placement.team("InitialOwner", 0);
        progressTeam = owner;
        progress = owner == 0 ? 0 : 1;
    }

    /** Whether a team's players may choose to deploy here. */
    public boolean takesDeploysOf(int team) {
        return enabled && deployable && owner == team && progress == 1;
    }

    void handOver(int team) {
        progressTeam = team;
        progress = team == 0 ? 0 : 1;
        changeOwner(team);
    }

    @Override
    public void update() {
        int leader = 0;
        int most = 0;
        int runnerUp = 0;
        for (int i = 0; i < visitors.size(); i++) {
            int team = visitors.get(i).team();
            int count = team == leader ? 0 : standing(team, i);
            if (count > most) {
                runnerUp = most;
                most = count;
                leader = team;
            } else {
                runnerUp = Math.max(runnerUp, count);
            }
        }
        boolean moving = enabled && most > runnerUp && leader != 0 && !(owner == leader && progress == 1);
        if (moving && attacker != leader && owner != leader) {
            world.raise(Handler.ON_CAPTURE_POINT_CAPTURING, handle());
        }
        attacker = moving ? leader : 0;
        if (moving) {
            advance(leader, world.deltaSeconds() * Math.min(most - runnerUp, maxMultiplier));
        }
    }

    /** How many of a team are on their feet here. Zero unless this visitor is the team's first, to count each once. */
    private int standing(int team, int first) {
        int count = 0;
        for (int i = 0; i < visitors.size(); i++) {
            Player visitor = visitors.get(i);
            if (visitor.team() == team) {
                if (i < first) {
                    return 0;
                }
                count += visitor.isAlive() ? 1 : 0;
            }
        }
        return count;
    }

    private void advance(int team, double effortSeconds) {
        if (progressTeam != team && progress > 0) {
            progress -= effortSeconds / neutralizingSeconds;
            if (progress < 1e-9) {
                progress = 0;
                progressTeam = team;
                changeOwner(0);
            }
        } else {
            progressTeam = team;
            progress += effortSeconds / capturingSeconds;
            if (progress > 1 - 1e-9) {
                progress = 1;
                changeOwner(team);
            }
        }
    }

    private void changeOwner(int team) {
        if (team == owner) {
            return;
        }
        if (owner != 0) {
            previousOwner = owner;
            world.raise(Handler.ON_CAPTURE_POINT_LOST, handle());
        }
        owner = team;
        if (team != 0) {
            world.raise(Handler.ON_CAPTURE_POINT_CAPTURED, handle());
        }
    }

    @Override
    public double appealTo(Player player) {
        return owner == player.team() && progress == 1 ? 0.7 : 5;
    }

    @Override
    public ObjectView view() {
        return super.view().with(owner, enabled, "").withProgress(progress, progressTeam);
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(owner);
        hasher.add(progress);
    }
}
