package dev.tickhost.portal.value;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import dev.tickhost.engine.budget.MemoryLedger;

/** A member of a {@code mod} enum. One that comes from a newer SDK than ours has a name and no ordinal. */
public final class EnumMember implements HostValue {
    public static final int UNKNOWN = -1;

    private final PortalEnum owner;
    private final String name;
    private final int ordinal;

    EnumMember(PortalEnum owner, String name, int ordinal) {
        this.owner = owner;
        // Functions switch on the name, and the same object compares at once.
        this.name = ordinal == UNKNOWN ? name : name.intern();
        this.ordinal = ordinal;
    }

    public String enumName() {
        return owner.name();
    }

    public String name() {
        return name;
    }

    /** The place in {@link PortalEnum#members}, or {@link #UNKNOWN}. */
    public int ordinal() {
        return ordinal;
    }

    public boolean is(String memberName) {
        return name.equals(memberName);
    }

    @Override
    public ValueType type() {
        return owner.type();
    }

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public long retainedBytes() {
        return ordinal == UNKNOWN ? 32 + MemoryLedger.sizeOf(name) : 32;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof EnumMember member && enumName().equals(member.enumName()) && is(member.name);
    }

    @Override
    public int hashCode() {
        return enumName().hashCode() * 31 + name.hashCode();
    }

    @Override
    public String toString() {
        return enumName() + "." + name;
    }
}
