package dev.tickhost.portal.value;

import dev.tickhost.engine.api.Vec3;
import java.util.HexFormat;

/** Makes a script's values fit to send to a viewer. */
public final class Drawing {
    public static final Vec3 WHITE = new Vec3(1, 1, 1);

    private static final int MAX_NAME_CHARACTERS = 200;

    private Drawing() {}

    /** A colour whose components run from 0 to 1, as {@code #rrggbb}. */
    public static String css(Vec3 color) {
        return "#" + HexFormat.of().formatHex(new byte[] {channel(color.x()), channel(color.y()), channel(color.z())});
    }

    /** JSON has no NaN and no infinity. */
    public static float finite(double number) {
        return Float.isFinite((float) number) ? (float) number : 0;
    }

    public static String shortened(String name) {
        return name.length() > MAX_NAME_CHARACTERS ? name.substring(0, MAX_NAME_CHARACTERS) : name;
    }

    private static byte channel(float level) {
        return (byte) Math.clamp(Math.round(level * 255), 0, 255);
    }
}
