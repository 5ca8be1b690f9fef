package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.soldier.Player;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An objective with an area, which raises an event when a soldier comes in or goes out. */
public abstract class Zone extends Objective {
    private final Zones zones;
    private final Handler enterEvent;
    private final Handler exitEvent;

    /** Zero if the map gave it a shape of its own. */
    private final double radius;

    private final BitSet visitorIds = new BitSet();
    final List<Player> visitors = new ArrayList<>();
    private Volume area;
    private @Nullable Vec3 innerPoint;

    /** What sets one kind of zone apart. Without a linked area, a zone is round, of this radius times its scale. */
    record Traits(String areaProperty, double radius, Handler enterEvent, Handler exitEvent) {}

    Zone(Zones zones, Handle handle, Placement placement, Traits traits) {
        super(zones.world, handle, placement);
        this.zones = zones;
        this.enterEvent = traits.enterEvent();
        this.exitEvent = traits.exitEvent();
        Volume linked = Volume.linked(world.map(), placement, traits.areaProperty());
        this.radius = linked == null
                ? traits.radius() * Math.max(0.1, placement.right().length())
                : 0;
        this.area = linked == null ? Volume.around(position(), radius) : linked;
    }

    public final Volume area() {
        return area;
    }

    /** Zero for a round zone, which is quick to test. */
    final int drawnCorners() {
        return radius == 0 ? area.cornerCount() : 0;
    }

    @Override
    public final Vec3 spot() {
        if (innerPoint == null && radius == 0) {
            innerPoint = area.innerPoint(heightOfSpot());
        }
        return innerPoint == null ? position() : innerPoint;
    }

    /** The object's own height, unless it was left far from the area that it stands for. */
    private double heightOfSpot() {
        Vec3 inner = area.innerPoint(y);
        double ground = world.terrain().heightUnder(inner.x(), inner.y(), inner.z());
        return area.covers(x, z) && Math.abs(y - ground) < 10 ? y : ground;
    }

    @Override
    public final void place(Vec3 position, Vec3 rotation) {
        super.place(position, rotation);
        if (radius > 0) {
            Volume moved = Volume.around(position(), radius);
            if (isLive()) {
                zones.grid.move(this, area.bounds(), moved.bounds());
            }
            area = moved;
        }
    }

    @Override
    protected final void entered() {
        zones.grid.add(this, area.bounds());
    }

    @Override
    protected final void left() {
        zones.grid.remove(this, area.bounds());
    }

    final boolean holds(Player player) {
        return visitorIds.get(player.id());
    }

    final boolean covers(Player player) {
        return enabled && area.contains(player.x(), player.y(), player.z());
    }

    final void admit(Player player) {
        visitorIds.set(player.id());
        visitors.add(player);
        world.raise(enterEvent, player.handle(), handle());
    }

    final void release(Player player) {
        visitorIds.clear(player.id());
        visitors.remove(player);
        if (player.isLive() && isLive() && reportsExits()) {
            world.raise(exitEvent, player.handle(), handle());
        }
    }

    boolean reportsExits() {
        return true;
    }

    @Override
    public ObjectView view() {
        return super.view().withArea(area);
    }
}
