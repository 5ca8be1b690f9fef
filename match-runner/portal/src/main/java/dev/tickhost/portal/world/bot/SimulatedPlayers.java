package dev.tickhost.portal.world.bot;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.input.PlayerActions;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Roster;
import dev.tickhost.portal.world.soldier.Team;
import java.util.ArrayList;
import java.util.List;

/** Brings simulated players in and out of the match, and runs their minds. */
public final class SimulatedPlayers {
    /** What an input's user starts with to address simulated players: {@code simulated:3}, or {@code simulated:*}. */
    public static final String USER_PREFIX = "simulated:";

    /** As with a host, the first is in before the game mode starts. The rest come within this time after it. */
    private static final double FIRST_JOIN_SECONDS = 0.25;

    private static final double JOINING_SECONDS = 0.75;
    private static final int MOST_CHURNED_AT_ONCE = 4;

    private final Senses senses;
    private final Roster roster;
    private final boolean idle;
    private final boolean churn;
    private final List<SimulatedMind> minds = new ArrayList<>();
    private int wanted;
    private int everJoined;
    private int away;
    private double churnsAt;

    public SimulatedPlayers(Senses senses, MatchConfig config) {
        this.senses = senses;
        this.roster = senses.roster();
        this.idle = config.idle();
        this.churn = config.churn();
        this.churnsAt = senses.between(8, 15);
        setCount(config.simulatedPlayers());
    }

    public void setCount(int count) {
        wanted = Math.clamp(count, 0, MatchConfig.MAX_SIMULATED_PLAYERS);
        away = 0;
    }

    /** Passes a scripted input on to those that it addresses. */
    public void obey(MatchInput.Action action, PlayerActions actions) {
        String who = action.user().substring(USER_PREFIX.length());
        for (int i = 0; i < minds.size(); i++) {
            if (who.equals("*") || who.equals(Integer.toString(i + 1))) {
                minds.get(i).yieldTo(action.name(), senses.world().now());
                actions.apply(minds.get(i).me, action);
            }
        }
    }

    /** Has the newest leave, so that a real player can have the place. */
    public void makeRoom() {
        if (!minds.isEmpty()) {
            roster.remove(minds.removeLast().me);
        }
    }

    public void think() {
        double now = senses.world().now();
        for (int i = 0; i < minds.size(); i++) {
            minds.get(i).update(now);
        }
    }

    public void comeAndGo() {
        WorldContext world = senses.world();
        if (churn && world.reached(churnsAt)) {
            churn();
        }
        while (minds.size() > wanted - away) {
            makeRoom();
        }
        int due = world.started() ? wanted - away : world.reached(FIRST_JOIN_SECONDS) ? Math.min(1, wanted) : 0;
        int perTick = Math.max(
                churn ? MOST_CHURNED_AT_ONCE : 1, (int) Math.ceil(wanted * world.deltaSeconds() / JOINING_SECONDS));
        for (int joined = 0; joined < perTick && minds.size() < due && join(); joined++) {
            everJoined++;
        }
    }

    /** A few leave in the same tick, and some seconds later as many join in another. */
    private void churn() {
        if (away > 0 || minds.isEmpty()) {
            away = 0;
            churnsAt = senses.world().now() + senses.between(4, 12);
            return;
        }
        away = 1 + senses.random().nextInt(Math.min(MOST_CHURNED_AT_ONCE, Math.max(1, minds.size() / 2)));
        away = Math.min(away, wanted);
        for (int i = 0; i < away; i++) {
            roster.remove(minds.remove(senses.random().nextInt(minds.size())).me);
        }
        churnsAt = senses.world().now() + senses.between(1, 6);
    }

    private boolean join() {
        Team team = roster.teamForNewcomer();
        if (team == null) {
            senses.world()
                    .warnOnce(
                            "no room",
                            "Not all " + wanted + " simulated players are in the match: "
                                    + (roster.isClosed() ? "the script has disabled joining" : "its teams are full"));
            return false;
        }
        Player player = roster.add(Player.Control.SIMULATED, null, "Player " + (everJoined + 1), team);
        roster.announce(player);
        minds.add(new SimulatedMind(senses, player, idle));
        return true;
    }
}
