package dev.tickhost.portal.value;

import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.engine.budget.MemoryLedger;

/** What holds for script values of any type. */
public final class Values {
    private static final long SMALL_VALUE_BYTES = 32;

    private Values() {}

    /** {@code mod.Equals}: by value. An array inside an array equals only itself, which keeps this linear. */
    public static boolean equal(Object left, Object right) {
        if (!(left instanceof ModArray first && right instanceof ModArray second)) {
            return equalElements(left, right);
        }
        if (first.size() != second.size()) {
            return false;
        }
        for (int i = 0; i < first.size(); i++) {
            if (!equalElements(first.get(i), second.get(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalElements(Object left, Object right) {
        if (left instanceof Handle first && right instanceof Handle second) {
            return first.sameObject(second);
        }
        if (left instanceof Double first && right instanceof Double second) {
            return first.doubleValue() == second.doubleValue();
        }
        if (left instanceof Vec3 first && right instanceof Vec3 second) {
            return first.x() == second.x() && first.y() == second.y() && first.z() == second.z();
        }
        // Script objects all arrive as the same marker, so nothing is known of them.
        return left != Foreign.OBJECT && left != Foreign.FUNCTION && left.equals(right);
    }

    /** What keeping the value on the Java side costs. */
    public static long bytesOf(Object value) {
        if (value instanceof String text) {
            return MemoryLedger.sizeOf(text);
        }
        return value instanceof HostValue held ? held.retainedBytes() : SMALL_VALUE_BYTES;
    }

    /** The same in every run, and made in constant time. Other values than the simple ones count by their size. */
    public static long stableHash(Object value) {
        if (value instanceof Vec3 vector) {
            return Double.hashCode(vector.x() + 3.0 * vector.y() + 7.0 * vector.z());
        }
        boolean simple = !(value instanceof HostValue || value instanceof Foreign);
        return simple || value instanceof Handle || value instanceof EnumMember ? value.hashCode() : bytesOf(value);
    }

    /** A number as a player would read it: no exponent noise from single precision, and no ".0". */
    public static String format(double number) {
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : Float.toString((float) number);
    }
}
