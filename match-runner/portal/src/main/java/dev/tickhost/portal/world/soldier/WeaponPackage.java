package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import java.util.Map;
import java.util.TreeMap;

/** A set of attachments to give with a weapon. Each kind of attachment is held once. */
final class WeaponPackage implements HostValue {
    private static final ValueType TYPE = ValueType.of("WeaponPackage");

    /** More than any weapon has mounts for; it bounds what made-up attachment names can pile up. */
    private static final int MAX_ATTACHMENTS = 12;

    private final Map<String, String> byMount = new TreeMap<>();

    void add(String attachment) {
        String mount = attachment.split("_", 2)[0];
        if (attachment.length() <= Item.MAX_NAME_LENGTH
                && (byMount.size() < MAX_ATTACHMENTS || byMount.containsKey(mount))) {
            byMount.put(mount, attachment);
        }
    }

    /** The rounds that its magazine holds, going by a name such as {@code Magazine_40rnd_Fast_Mag}; else zero. */
    int magazineRounds() {
        String magazine = byMount.getOrDefault("Magazine", "");
        String rounds = magazine.replaceFirst("Magazine_(\\d{1,3})rnd.*", "$1");
        return rounds.equals(magazine) ? 0 : Integer.parseInt(rounds);
    }

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public long retainedBytes() {
        return 1024;
    }

    @Override
    public String toString() {
        return "WeaponPackage" + byMount.values();
    }
}
