package dev.tickhost.engine.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The picture of a match as keyed items. Each frame draws all of them, and only the differences travel. */
public final class Scene {
    private Map<String, Item> previous = new LinkedHashMap<>();
    private Map<String, Item> current = new LinkedHashMap<>();

    /**
     * One thing to show.
     *
     * @param value an immutable record of plain values, compared with {@code equals} and sent as JSON
     * @param audience the users who see it, or null for everyone
     */
    public record Item(Object value, @Nullable Set<String> audience) {}

    /** How one frame differs from the one before. */
    public record Changes(Map<String, Item> changed, List<String> removed) {
        public boolean isEmpty() {
            return changed.isEmpty() && removed.isEmpty();
        }
    }

    public void put(String key, Object value) {
        put(key, value, null);
    }

    public void put(String key, Object value, @Nullable Set<String> audience) {
        current.put(key, new Item(value, audience));
    }

    /** Ends the frame that was drawn since the last call. A new scene's first frame holds every item. */
    public Changes finishFrame() {
        Map<String, Item> changed = new LinkedHashMap<>();
        current.forEach((key, item) -> {
            if (!item.equals(previous.remove(key))) {
                changed.put(key, item);
            }
        });
        Changes changes = new Changes(changed, List.copyOf(previous.keySet()));
        Map<String, Item> spare = previous;
        spare.clear();
        previous = current;
        current = spare;
        return changes;
    }
}
