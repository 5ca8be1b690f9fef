package dev.tickhost.easel.paint;

import dev.tickhost.engine.api.ScriptException;
import java.util.regex.Pattern;

/** Colours reach other people's browsers, so only forms that can be nothing but a colour pass: never {@code url(…)}. */
final class Colors {
    private static final Pattern CSS_COLOR = Pattern.compile(
            "#\\p{XDigit}{3,8}|[a-z]{3,24}|(?:rgba?|hsla?|hwb|oklch|oklab)\\([-+0-9a-z.,%/ ]{1,100}\\)",
            Pattern.CASE_INSENSITIVE);

    private Colors() {}

    static String require(String name, String color) {
        if (CSS_COLOR.matcher(color).matches()) {
            return color;
        }
        throw new ScriptException(
                "TypeError", name + " must be a CSS colour such as \"red\", \"#f80\" or \"hsl(30 90% 50%)\"");
    }
}
