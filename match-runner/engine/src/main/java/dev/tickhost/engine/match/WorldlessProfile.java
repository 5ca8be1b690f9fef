package dev.tickhost.engine.match;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.scene.Scene;
import java.util.Map;

/** A profile that only runs a script: it has no players, no state and no end. */
public interface WorldlessProfile extends Profile {
    @Override
    default void accept(MatchInput input) {}

    @Override
    default boolean ended() {
        return false;
    }

    @Override
    default Standing standing() {
        return new Standing(null, Map.of(), 0);
    }

    @Override
    default Map<String, Long> eventCounts() {
        return Map.of();
    }

    @Override
    default void hashState(StateHasher hasher) {}

    @Override
    default void draw(Scene scene) {}
}
