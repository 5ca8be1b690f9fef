package dev.tickhost.portal.map;

import dev.tickhost.portal.value.ObjectKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The objects that a creator placed in the map editor. Immutable, so matches can share one. */
public final class GameMap {
    /** No map at all: the match runs in the default arena. */
    public static final GameMap EMPTY = new GameMap("", List.of());

    private static final int MAX_WARNINGS = 100;

    private final String baseMap;
    private final List<Placement> placements;
    private final Map<String, Placement> byPath = new HashMap<>();

    GameMap(String baseMap, List<Placement> placements) {
        this.baseMap = baseMap;
        this.placements = List.copyOf(placements);
        for (Placement placement : placements) {
            if (!placement.path().isEmpty()) {
                byPath.putIfAbsent(placement.path(), placement);
            }
        }
    }

    /** The game's map that this one is built on, such as {@code Limestone}; empty if the file does not say. */
    public String baseMap() {
        return baseMap;
    }

    /** Every entry, in the file's order. */
    public List<Placement> placements() {
        return placements;
    }

    /** The entries that a link property points at. Links to nothing are left out. */
    public List<Placement> linked(Placement from, String property) {
        List<Placement> targets = new ArrayList<>();
        for (String path : from.valuesOf(property, String.class)) {
            Placement target = byPath.get(path);
            if (target != null) {
                targets.add(target);
            }
        }
        return targets;
    }

    /** The ids under which scripts find objects of a kind. */
    public Set<Integer> objIds(ObjectKind kind) {
        Set<Integer> ids = new TreeSet<>();
        for (Placement placement : placements) {
            if (placement.kind() == kind && placement.objId() >= 0) {
                ids.add(placement.objId());
            }
        }
        return ids;
    }

    /** Mistakes that do not stop the map from loading: repeated ids, and links to entries that are not there. */
    public List<MapWarning> warnings() {
        List<MapWarning> warnings = new ArrayList<>();
        warnOfRepeatedIds(warnings);
        warnOfBrokenLinks(warnings);
        if (warnings.size() <= MAX_WARNINGS) {
            return warnings;
        }
        List<MapWarning> shown = new ArrayList<>(warnings.subList(0, MAX_WARNINGS));
        shown.add(
                new MapWarning((warnings.size() - MAX_WARNINGS) + " more warnings about this map are not shown", 1, 1));
        return shown;
    }

    private void warnOfRepeatedIds(List<MapWarning> warnings) {
        Map<String, List<Placement>> holders = new LinkedHashMap<>();
        for (Placement placement : placements) {
            // Newer editors write 0 on objects that nobody numbered.
            if (placement.objId() > 0) {
                holders.computeIfAbsent(placement.kind() + " " + placement.objId(), key -> new ArrayList<>(1))
                        .add(placement);
            }
        }
        for (List<Placement> all : holders.values()) {
            if (all.size() > 1) {
                Placement first = all.get(0);
                String message = "Duplicate ObjId " + first.objId() + " on " + all.size() + " objects of type "
                        + first.kind().scriptName() + ": scripts get \"" + first.path() + "\", not \""
                        + all.get(1).path() + "\"";
                warnings.add(warningAt(all.get(1), message));
            }
        }
    }

    private void warnOfBrokenLinks(List<MapWarning> warnings) {
        for (Placement placement : placements) {
            for (String property : placement.valuesOf("linked", String.class)) {
                for (String path : placement.valuesOf(property, String.class)) {
                    if (!path.isEmpty() && !byPath.containsKey(path)) {
                        String link = property + " of \"" + placement.path() + "\" links to \"" + path;
                        warnings.add(warningAt(placement, link + "\", which is not in the map"));
                    }
                }
            }
        }
    }

    private static MapWarning warningAt(Placement placement, String message) {
        return new MapWarning(message, placement.line(), placement.column());
    }
}
