package dev.tickhost.portal.value;

import dev.tickhost.engine.api.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The enums of every SDK version that we know. In enums.txt a line is an enum's name and then its members. The prefab
 * enums, one for each map, repeat each other, so prefabs.txt lists each prefab once, with a hexadecimal mask of the enums
 * that have it: the lowest bit is the first of them in enums.txt.
 */
public final class Enums {
    /** The script type that stands for a member of any prefab enum. */
    public static final String ANY_PREFAB = "RuntimeSpawn";

    private static final ValueType UNKNOWN_PREFAB = ValueType.of(ANY_PREFAB);

    /** The script type that stands for a member of any other enum. */
    public static final String ANY_MEMBER = "PortalEnum";

    static final String PREFAB_PREFIX = ANY_PREFAB + "_";

    private static final Map<String, PortalEnum> BY_NAME = read();

    private Enums() {}

    public static Collection<PortalEnum> all() {
        return BY_NAME.values();
    }

    public static @Nullable PortalEnum find(String name) {
        return BY_NAME.get(name);
    }

    /** Like {@link #find}, but also makes up the prefab enum of a map that is newer than our list. */
    public static @Nullable PortalEnum findOrAssume(String name) {
        PortalEnum known = find(name);
        return known == null && name.startsWith(PREFAB_PREFIX) ? new PortalEnum(name, UNKNOWN_PREFAB, List::of) : known;
    }

    public static PortalEnum named(String name) {
        PortalEnum known = find(name);
        if (known == null) {
            throw new IllegalArgumentException("No enum is named " + name);
        }
        return known;
    }

    public static EnumMember member(String enumName, String memberName) {
        return named(enumName).member(memberName);
    }

    private static Map<String, PortalEnum> read() {
        Map<String, PortalEnum> enums = new LinkedHashMap<>();
        int prefabEnums = 0;
        for (String line : lines("enums.txt")) {
            String name = line.split(" ", 2)[0];
            boolean prefabs = name.startsWith(PREFAB_PREFIX);
            Supplier<List<String>> members = prefabs
                    ? prefabsWithBit(1L << prefabEnums++)
                    : () -> List.of(line.substring(name.length() + 1).split(" ", -1));
            enums.put(name, new PortalEnum(name, ValueType.of(name, prefabs ? ANY_PREFAB : ANY_MEMBER), members));
        }
        return Collections.unmodifiableMap(enums);
    }

    private static Supplier<List<String>> prefabsWithBit(long bit) {
        return () -> {
            List<String> names = new ArrayList<>();
            for (String line : lines("prefabs.txt")) {
                int space = line.indexOf(' ');
                if ((Long.parseLong(line, space + 1, line.length(), 16) & bit) != 0) {
                    names.add(line.substring(0, space));
                }
            }
            return names;
        };
    }

    private static String[] lines(String resource) {
        return Resources.text(Enums.class, resource).split("\n");
    }
}
