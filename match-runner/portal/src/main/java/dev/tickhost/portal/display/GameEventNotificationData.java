package dev.tickhost.portal.display;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import java.util.Map;
import java.util.TreeMap;

/** A banner that a script puts together step by step, and may send any number of times. */
final class GameEventNotificationData implements HostValue {
    private static final ValueType TYPE = ValueType.of("GameEventNotificationData");

    /** Its icon, colour, size, style and objective, as far as they are set. */
    final Map<String, Object> looks = new TreeMap<>();

    String text = "";

    @Override
    public ValueType type() {
        return TYPE;
    }

    /** It is charged when it is made, so this allows for the longest text that it can come to hold. */
    @Override
    public long retainedBytes() {
        return 1024;
    }

    @Override
    public String toString() {
        return TYPE.name();
    }
}
