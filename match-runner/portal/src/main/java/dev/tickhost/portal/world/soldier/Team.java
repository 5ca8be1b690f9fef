package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One side. Team 0 is neutral. A team is live, and so has a score in the result, once it can or does hold players. */
public final class Team extends Entity {
    private static final double NATO = 607944106;
    private static final int USUAL_SQUAD_SIZE = 4;

    final TeamRules playerRules;
    final TeamRules aiRules;

    /** The first of each squad is its leader. */
    private final List<Player> members = new ArrayList<>();

    private final int squadSize;
    private @Nullable Set<String> users;
    int humanCapacity;

    Team(WorldContext world, int id) {
        super(world, new Handle(ObjectKind.TEAM, id), Placement.of("Team", Vec3.ZERO));
        playerRules = TeamRules.of(world.settings(), id, false);
        aiRules = TeamRules.of(world.settings(), id, true);
        squadSize = Math.max(1, (int) world.settings().number("SquadSize_PerTeam", id, USUAL_SQUAD_SIZE));
    }

    /** Odd teams are NATO unless the experience says otherwise. */
    boolean isNato() {
        double faction = world.settings().number("FactionID_PerTeam", id(), 0);
        return faction == 0 ? id() % 2 == 1 : faction == NATO;
    }

    void add(Player player) {
        members.add(player);
        users = null;
    }

    void remove(Player player) {
        members.remove(player);
        users = null;
    }

    /** A copy, in the order that they joined. */
    List<Player> members() {
        return List.copyOf(members);
    }

    /** Every frame asks this for each thing that is shown to the team. */
    Set<String> users() {
        if (users == null) {
            users = Collections.unmodifiableSet(
                    new TreeSet<>(members.stream().map(Player::user).toList()));
        }
        return users;
    }

    public int size() {
        return members.size();
    }

    /** How many of its members are real or simulated players. */
    public int humans() {
        int humans = 0;
        for (Player member : members) {
            humans += member.isAi() ? 0 : 1;
        }
        return humans;
    }

    public boolean hasRoom() {
        return humans() < humanCapacity;
    }

    /** The first squad with room, counted from 1. */
    int openSquad() {
        int[] sizes = new int[members.size() + 2];
        for (Player member : members) {
            if (member.squad < sizes.length) {
                sizes[member.squad]++;
            }
        }
        int squad = 1;
        while (sizes[squad] >= squadSize) {
            squad++;
        }
        return squad;
    }

    boolean isLeader(Player player) {
        for (Player member : members) {
            if (member.squad == player.squad) {
                return member.equals(player);
            }
        }
        return false;
    }
}
