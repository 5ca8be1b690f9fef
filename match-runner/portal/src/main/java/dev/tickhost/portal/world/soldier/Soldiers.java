package dev.tickhost.portal.world.soldier;

import dev.tickhost.portal.world.entity.WorldContext;
import java.util.List;

/** Runs every soldier for a tick, and holds the parts that other features use. */
public final class Soldiers {
    /** A swimmer's feet hang this far under the surface, which keeps the head above it. */
    private static final double SWIM_DEPTH_METRES = 1.2;

    private final WorldContext world;
    private final Roster roster;
    private final Combat combat;
    private final Gunnery gunnery;
    private double waterY = Double.NEGATIVE_INFINITY;

    public Soldiers(WorldContext world) {
        this.world = world;
        this.roster = new Roster(world);
        this.combat = new Combat(world, roster);
        this.gunnery = new Gunnery(world, roster, combat);
    }

    public Roster roster() {
        return roster;
    }

    public Combat combat() {
        return combat;
    }

    /** The height of the water's surface; negative infinity for none. */
    public void setWaterY(double waterY) {
        this.waterY = waterY;
    }

    public boolean isInWater(Player player) {
        return player.y() < waterY && player.mount == null;
    }

    public boolean isSubmerged(Player player) {
        return player.eyeY() < waterY && player.mount == null;
    }

    public void setAiToHumanDamage(double factor) {
        combat.aiToHumanFactor = factor;
    }

    public void update() {
        double now = world.now();
        double seconds = world.deltaSeconds();
        List<Player> players = roster.all();
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            if (player.isAlive()) {
                player.body.update(player, world.terrain(), waterY - SWIM_DEPTH_METRES, seconds);
                player.controls().work();
                gunnery.update(player, now);
                combat.recover(player, now, seconds);
            } else {
                combat.fade(player);
            }
        }
    }
}
