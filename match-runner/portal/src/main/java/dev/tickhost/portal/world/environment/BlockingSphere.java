package dev.tickhost.portal.world.environment;

import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A sphere that hides what is inside it. Of its settings, only the block on spotting has anything to act on here. */
public final class BlockingSphere extends Entity {
    private static final double USUAL_RADIUS_METRES = 100;
    private static final List<String> ON_AT_FIRST =
            List.of("BlockSpotting", "BlockLocking", "JamIncomingMissiles", "IsCloudBlockingVolume");

    private final Set<String> switchedOn = new TreeSet<>(ON_AT_FIRST);
    double radius;

    public BlockingSphere(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
        radius = Vectors.bounded(placement.number("Radius", USUAL_RADIUS_METRES));
    }

    public static boolean hides(WorldContext world, Entity target) {
        for (BlockingSphere sphere : world.entities().all(ObjectKind.BLOCKING_SPHERE, BlockingSphere.class)) {
            if (sphere.isOn("BlockSpotting") && sphere.isWithin(sphere.scaledRadius(), target)) {
                return true;
            }
        }
        return false;
    }

    boolean isOn(String parameter) {
        return switchedOn.contains(parameter);
    }

    void set(EnumMember parameter, boolean on) {
        if (!on) {
            switchedOn.remove(parameter.name());
        } else if (parameter.ordinal() != EnumMember.UNKNOWN) {
            switchedOn.add(parameter.name());
        }
    }

    private double scaledRadius() {
        return radius * placement().right().length();
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this).withRadius(scaledRadius());
    }
}
