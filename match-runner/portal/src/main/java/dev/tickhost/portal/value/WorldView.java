package dev.tickhost.portal.value;

import dev.tickhost.engine.api.Vec3;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the loop, the HUD and the effects read of the world. Nothing here throws or changes a match. */
public interface WorldView {
    boolean exists(Handle object);

    /** The objects that are ready, in the order of their Ongoing handler. The list may change at the next action. */
    List<Handle> live(ObjectKind kind);

    /** For a walk over {@link #live}: a script may have removed the object since, unless it has no id to be removed by. */
    default boolean isStillLive(Handle object) {
        return object.id() == Handle.NO_ID || exists(object);
    }

    /** Where a viewer should see the object; zero if it does not exist. */
    Vec3 position(Handle object);

    /** Null if nobody has that id. */
    @Nullable
    String playerName(Handle player);

    /** The team of a player; the neutral team if nobody has that id. */
    Handle teamOf(Handle player);

    /** The users that a player, a squad or a team stands for. */
    Set<String> usersOf(Handle receiver);
}
