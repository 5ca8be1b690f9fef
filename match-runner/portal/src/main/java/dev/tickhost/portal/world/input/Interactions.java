package dev.tickhost.portal.world.input;

import dev.tickhost.portal.ui.Buttons;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.objective.Objective;
import dev.tickhost.portal.world.soldier.Cause;
import dev.tickhost.portal.world.soldier.Life;
import dev.tickhost.portal.world.soldier.Mount;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Restriction;
import dev.tickhost.portal.world.soldier.Soldiers;
import dev.tickhost.portal.world.spawn.Deployment;
import dev.tickhost.portal.world.vehicle.Vehicle;
import dev.tickhost.portal.world.vehicle.Vehicles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The things that a player does to the rest of the world, as opposed to moving their own soldier. */
public final class Interactions {
    public static final double BOARDING_METRES = 5;
    private static final List<ObjectKind> USABLE_KINDS =
            List.of(ObjectKind.INTERACT_POINT, ObjectKind.MCOM, ObjectKind.LOOT_SPAWNER);

    private final WorldContext world;
    private final Soldiers soldiers;
    private final Deployment deployment;
    private final Vehicles vehicles;
    private final Buttons buttons;

    /** Players who are walking up to something in order to use it. */
    private final Map<Player, Objective> walks = new LinkedHashMap<>();

    public Interactions(
            WorldContext world, Soldiers soldiers, Deployment deployment, Vehicles vehicles, Buttons buttons) {
        this.world = world;
        this.soldiers = soldiers;
        this.deployment = deployment;
        this.vehicles = vehicles;
        this.buttons = buttons;
    }

    public Buttons buttons() {
        return buttons;
    }

    /** Deploys, if the player may: at the capture point with that id if the team holds it, else at a base. */
    public boolean deploy(Player player, int capturePointId) {
        return deployment.request(player, capturePointId);
    }

    /** Gives up this life: in man-down that means not waiting for a revive. */
    public void redeploy(Player player) {
        soldiers.combat().kill(player, null, Cause.REDEPLOY);
    }

    /** Uses the nearest thing in reach: an interact point, an MCOM, loot or a fallen team-mate. Says whether it did. */
    public boolean interact(Player player) {
        if (!mayInteract(player) || player.controls().isBusy()) {
            return false;
        }
        Entity nearest = null;
        double least = Objective.REACH_METRES * Objective.REACH_METRES;
        for (ObjectKind kind : USABLE_KINDS) {
            for (Objective objective : world.entities().all(kind, Objective.class)) {
                double squared = objective.squaredDistanceTo(player);
                if (squared <= least && objective.isUsableBy(player)) {
                    nearest = objective;
                    least = squared;
                }
            }
        }
        for (Player mate : soldiers.roster().all()) {
            if (mate.life() == Life.DOWN && !mate.isEnemyOf(player) && mate.squaredDistanceTo(player) < least) {
                nearest = mate;
                least = mate.squaredDistanceTo(player);
            }
        }
        if (nearest instanceof Objective objective) {
            objective.use(player);
        } else if (nearest instanceof Player patient) {
            player.controls().begin(soldiers.combat().revival(patient));
        }
        return nearest != null;
    }

    private static boolean mayInteract(Player player) {
        return player.isAlive() && player.mount() == null && player.controls().allows(Restriction.INTERACT);
    }

    void walkUpAndUse(Player player, Handle interactPoint) {
        Objective point = world.entities().find(interactPoint, Objective.class);
        if (point != null && player.isAlive()) {
            player.controls().goTo(point.spot());
            walks.put(player, point);
        }
    }

    void cancelWalk(Player player) {
        walks.remove(player);
    }

    /** Whether a player is still on the way to something that they were told to use. */
    public boolean isWalkingUp(Player player) {
        return walks.containsKey(player);
    }

    public void update() {
        if (!walks.isEmpty()) {
            walks.entrySet().removeIf(walk -> finishWalk(walk.getKey(), walk.getValue()));
        }
    }

    private boolean finishWalk(Player player, Objective point) {
        if (!player.isAlive() || !point.isLive()) {
            return true;
        }
        if (!point.isWithin(Objective.REACH_METRES / 2, player)) {
            player.controls().goTo(point.spot());
            return false;
        }
        player.controls().stop();
        if (mayInteract(player) && point.isUsableBy(player)) {
            point.use(player);
        }
        return true;
    }

    /** Takes the first empty seat of the nearest vehicle that has one and no enemy aboard. */
    public void enterVehicle(Player player) {
        Vehicle vehicle = mayInteract(player) ? vehicles.nearestWelcoming(player, BOARDING_METRES) : null;
        if (vehicle != null) {
            vehicle.board(player, vehicle.freeSeat());
        }
    }

    public void exitVehicle(Player player) {
        Mount mount = player.mount();
        if (mount != null && player.mayLeaveVehicles() && player.controls().allows(Restriction.INTERACT)) {
            mount.eject(player);
        }
    }

    public void changeSeat(Player player, int seat) {
        if (player.mount() instanceof Vehicle vehicle) {
            vehicle.board(player, seat);
        }
    }
}
