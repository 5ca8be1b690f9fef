package dev.tickhost.portal.value;

import dev.tickhost.engine.api.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One {@code mod} enum, shared by every match. Its members are made when first asked for. */
public final class PortalEnum {
    private final String name;
    private final ValueType type;
    private final Supplier<List<String>> memberNames;
    private @Nullable Map<String, EnumMember> members;

    PortalEnum(String name, ValueType type, Supplier<List<String>> memberNames) {
        this.name = name;
        this.type = type;
        this.memberNames = memberNames;
    }

    public String name() {
        return name;
    }

    public ValueType type() {
        return type;
    }

    public boolean isPrefabs() {
        return name.startsWith(Enums.PREFAB_PREFIX);
    }

    public List<EnumMember> members() {
        return List.copyOf(byName().values());
    }

    public boolean has(String memberName) {
        return byName().containsKey(memberName);
    }

    /** Never fails: a name that we do not know gives a member that works like any other. */
    public EnumMember member(String memberName) {
        EnumMember known = byName().get(memberName);
        return known != null ? known : new EnumMember(this, memberName, EnumMember.UNKNOWN);
    }

    private synchronized Map<String, EnumMember> byName() {
        if (members == null) {
            members = new LinkedHashMap<>();
            for (String memberName : memberNames.get()) {
                members.put(memberName, new EnumMember(this, memberName, members.size()));
            }
        }
        return members;
    }
}
