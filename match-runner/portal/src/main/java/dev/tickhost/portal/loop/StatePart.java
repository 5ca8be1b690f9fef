package dev.tickhost.portal.loop;

import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.engine.scene.Scene;
import dev.tickhost.portal.value.Handle;

/** Something that a script builds up beside the world. */
public interface StatePart {
    void hashState(StateHasher hasher);

    default void draw(Scene scene) {}

    /** A player has left or an object is gone, and the id may be given out again. */
    default void forget(Handle object) {}
}
