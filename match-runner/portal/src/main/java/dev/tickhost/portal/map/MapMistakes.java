package dev.tickhost.portal.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds a map's repeated ids and broken links. It words only those that it shows, and quotes only the start of a name. */
final class MapMistakes {
    private static final int MAX_SHOWN = 100;

    private final List<MapWarning> shown = new ArrayList<>();
    private int count;

    private MapMistakes() {}

    static List<MapWarning> of(List<Placement> placements, Set<String> paths) {
        var mistakes = new MapMistakes();
        mistakes.findRepeatedIds(placements);
        placements.forEach(placement -> mistakes.findBrokenLinks(placement, paths));
        if (mistakes.count > MAX_SHOWN) {
            mistakes.shown.add(
                    new MapWarning((mistakes.count - MAX_SHOWN) + " more warnings about this map are not shown", 1, 1));
        }
        return mistakes.shown;
    }

    private void findRepeatedIds(List<Placement> placements) {
        Map<String, List<Placement>> holders = new LinkedHashMap<>();
        for (Placement placement : placements) {
            // Newer editors write 0 on objects that nobody numbered.
            if (placement.objId() > 0) {
                holders.computeIfAbsent(placement.kind() + " " + placement.objId(), _ -> new ArrayList<>(1))
                        .add(placement);
            }
        }
        for (List<Placement> all : holders.values()) {
            Placement first = all.getFirst();
            if (all.size() > 1 && ++count <= MAX_SHOWN) {
                show(
                        all.get(1),
                        String.format(
                                Locale.ROOT,
                                "Duplicate ObjId %d on %d objects of type %s: scripts get \"%.200s\", not \"%.200s\"",
                                first.objId(),
                                all.size(),
                                first.kind().scriptName(),
                                first.path(),
                                all.get(1).path()));
            }
        }
    }

    private void findBrokenLinks(Placement placement, Set<String> paths) {
        for (String property : new LinkedHashSet<>(placement.valuesOf("linked", String.class))) {
            for (String path : placement.valuesOf(property, String.class)) {
                if (!path.isEmpty() && !paths.contains(path) && ++count <= MAX_SHOWN) {
                    show(
                            placement,
                            "%.200s of \"%.200s\" links to \"%.200s\", which is not in the map"
                                    .formatted(property, placement.path(), path));
                }
            }
        }
    }

    private void show(Placement at, String message) {
        shown.add(new MapWarning(message, at.line(), at.column()));
    }
}
