package dev.tickhost.portal.world.objective;

import dev.tickhost.portal.space.Grid;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Roster;
import java.util.ArrayList;
import java.util.List;

/** Keeps track of which soldiers are in which zones, through a spatial index. */
public final class Zones {
    /** Every soldier may be tested against every edge in every tick, on time that is not charged to the script. */
    private static final int MAX_DRAWN_CORNERS = 20_000;

    final WorldContext world;
    final Grid<Zone> grid = new Grid<>();
    private final List<Player> players;
    private final List<List<Zone>> visitsById = new ArrayList<>();
    private int drawnCorners;

    public Zones(WorldContext world, Roster roster) {
        this.world = world;
        this.players = roster.all();
        for (int id = 0; id < Roster.MAX_SOLDIERS; id++) {
            visitsById.add(new ArrayList<>());
        }
        world.entities().onRemoval(entity -> {
            if (entity instanceof Player leaver) {
                leaveZones(leaver, false);
            }
        });
    }

    /** Counts in a zone of the map, unless its outline would be too much on top of the others. */
    public boolean makeRoomFor(Zone zone) {
        if (drawnCorners + zone.drawnCorners() > MAX_DRAWN_CORNERS) {
            world.warnOnce(
                    "corners",
                    zone.handle() + " was left out: the areas of a map have at most " + MAX_DRAWN_CORNERS
                            + " corners in all");
            return false;
        }
        drawnCorners += zone.drawnCorners();
        return true;
    }

    public void update() {
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            boolean present = player.isAnnounced() && player.isOnTheField();
            leaveZones(player, present);
            if (present) {
                enterZones(player, grid.near(player.x(), player.z()));
                enterZones(player, grid.large());
            }
        }
    }

    private void leaveZones(Player player, boolean present) {
        List<Zone> visits = visitsById.get(player.id());
        for (int i = visits.size() - 1; i >= 0; i--) {
            Zone zone = visits.get(i);
            if (!present || !zone.isLive() || !zone.covers(player)) {
                visits.remove(i);
                zone.release(player);
            }
        }
    }

    private void enterZones(Player player, List<Zone> nearby) {
        for (int i = 0; i < nearby.size(); i++) {
            Zone zone = nearby.get(i);
            if (!zone.holds(player) && zone.covers(player)) {
                visitsById.get(player.id()).add(zone);
                zone.admit(player);
            }
        }
    }
}
