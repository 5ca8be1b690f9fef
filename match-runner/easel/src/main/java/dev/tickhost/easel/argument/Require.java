package dev.tickhost.easel.argument;

import dev.tickhost.engine.api.ScriptException;
import java.math.BigDecimal;

/** Each check gives its argument back, or throws a script error that names it as the script does. */
public final class Require {
    /** Doubles still resolve a millionth of a unit out here, which collision detection needs. */
    public static final double MAX_COORDINATE = 1e7;

    public static final double MAX_SIZE = 1e5;

    private static final double MAX_MAGNITUDE = 1e15;

    private Require() {}

    public static double between(String name, double value, double low, double high) {
        if (value >= low && value <= high) {
            return value;
        }
        throw rangeError(
                name + " must be a number from " + plain(low) + " to " + plain(high) + ", not " + plain(value));
    }

    public static double coordinate(String name, double value) {
        return between(name, value, -MAX_COORDINATE, MAX_COORDINATE);
    }

    public static double size(String name, double value) {
        return between(name, value, 0, MAX_SIZE);
    }

    /** Any number that is small enough for sums and products of it to stay finite. */
    public static double number(String name, double value) {
        return between(name, value, -MAX_MAGNITUDE, MAX_MAGNITUDE);
    }

    public static ScriptException rangeError(String message) {
        return new ScriptException("RangeError", message);
    }

    private static String plain(double value) {
        double magnitude = Math.abs(value);
        return magnitude == 0 || (magnitude >= 1e-6 && magnitude < 1e12)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
