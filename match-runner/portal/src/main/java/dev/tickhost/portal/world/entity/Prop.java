package dev.tickhost.portal.world.entity;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Axes;
import dev.tickhost.portal.space.Box;
import dev.tickhost.portal.value.Handle;

/** A piece of scenery. Rays meet it as a box; soldiers and bullets pass through. */
public final class Prop extends Entity {
    private final Vec3 size;
    private Box box;
    private boolean solid;
    private boolean movedSinceBox;
    private boolean turnedSinceBox;

    public Prop(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
        Vec3 scale = Vec3.of(
                placement.right().length(),
                placement.up().length(),
                placement.front().length());
        size = Box.sizeOfProp(placement.type(), scale);
        box = Box.standingOn(position(), Axes.of(placement), size);
    }

    /** Puts it in the way of rays, or takes it out. A prop with no id is made solid without ever being an entity. */
    public void setSolid(boolean wanted) {
        boolean hasBody = !placement().isMarker() && !placement().type().contains("Decal");
        if (wanted && hasBody && !solid) {
            world.terrain().props().add(this);
        } else if (!wanted && solid) {
            world.terrain().props().remove(this);
        }
        solid = wanted && hasBody;
    }

    @Override
    public void place(Vec3 position, Vec3 rotation) {
        turnedSinceBox |= !rotation.equals(rotation());
        super.place(position, rotation);
        if (solid && !movedSinceBox) {
            world.terrain().props().noteMoved(this);
        }
        movedSinceBox = true;
    }

    @Override
    protected void entered() {
        setSolid(true);
    }

    @Override
    protected void left() {
        setSolid(false);
    }

    /** Where it stood at the last {@link #updateBox}. */
    Box box() {
        return box;
    }

    void updateBox() {
        if (movedSinceBox) {
            box = Box.standingOn(position(), turnedSinceBox ? Axes.ofEuler(rotation()) : box.axes(), size);
            movedSinceBox = false;
            turnedSinceBox = false;
        }
    }
}
