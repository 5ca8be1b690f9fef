package dev.tickhost.portal.catalogue;

import dev.tickhost.engine.api.Bindings;
import dev.tickhost.engine.api.Overload;
import dev.tickhost.portal.ModApi;
import dev.tickhost.portal.value.Enums;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.PortalEnum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A function with all of its overloads.
 *
 * @param category from the name of the class that defines its first overload
 */
record ApiFunction(String name, String category, List<Overload> overloads) {

    /** By category, then by name. */
    static List<ApiFunction> all() {
        Map<String, ApiFunction> byName = new HashMap<>();
        for (Bindings group : ModApi.groups()) {
            String category = group.receiverType()
                    .getSimpleName()
                    .replace("Functions", "")
                    .replaceFirst("^Ai$", "AI")
                    .replaceAll("(?<=[a-z])(?=[A-Z])", " ");
            for (Overload overload : group.overloads()) {
                byName.computeIfAbsent(overload.name(), name -> new ApiFunction(name, category, new ArrayList<>()))
                        .overloads()
                        .add(overload);
            }
        }
        return byName.values().stream()
                .sorted(Comparator.comparing(ApiFunction::category).thenComparing(ApiFunction::name))
                .toList();
    }

    /** The types that stand for several others. */
    static Map<String, List<String>> families() {
        Map<String, List<String>> families = new TreeMap<>();
        for (ObjectKind kind : ObjectKind.values()) {
            if (kind != ObjectKind.SQUAD) {
                families.computeIfAbsent(ObjectKind.ANY_OBJECT, _ -> new ArrayList<>())
                        .add(kind.scriptName());
            }
        }
        for (PortalEnum known : Enums.all()) {
            families.computeIfAbsent(known.isPrefabs() ? Enums.ANY_PREFAB : Enums.ANY_MEMBER, _ -> new ArrayList<>())
                    .add(known.name());
        }
        return families;
    }

    String description() {
        return overloads.stream().map(Overload::doc).distinct().collect(Collectors.joining(" "));
    }

    String effect() {
        return overloads.getFirst().effect().name().toLowerCase(Locale.ROOT);
    }
}
