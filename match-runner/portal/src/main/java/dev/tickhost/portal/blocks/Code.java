package dev.tickhost.portal.blocks;

import dev.tickhost.engine.api.Parameter;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled value block.
 *
 * @param type its script type, or {@link Parameter#ANY} where only running it tells
 */
record Code(String text, String type) {
    static final String NUMBER = "number";
    static final String BOOLEAN = "boolean";
    static final String STRING = "string";
    static final String ARRAY = "Array";

    /** Stands in for a block that has been reported as wrong. */
    static final Code INVALID = untyped("undefined");

    static Code untyped(String text) {
        return new Code(text, Parameter.ANY);
    }

    boolean isUntyped() {
        return type.equals(Parameter.ANY);
    }

    /** For a place that wants one of these types. An unset variable or an empty value becomes that type's nothing. */
    String as(Collection<String> wanted, Program program) {
        String nothing = isUntyped() ? nothingOf(wanted, program) : null;
        return nothing == null ? text : "(" + text + " || " + nothing + ")";
    }

    String as(String wanted, Program program) {
        return as(List.of(wanted), program);
    }

    private static @Nullable String nothingOf(Collection<String> wanted, Program program) {
        if (wanted.contains(Parameter.ANY)) {
            return null;
        } else if (wanted.contains(NUMBER)) {
            return "0";
        } else if (wanted.contains(BOOLEAN)) {
            return "false";
        } else if (wanted.contains(ARRAY)) {
            return program.constant("mod.EmptyArray()");
        } else if (wanted.contains("Vector")) {
            return program.constant("mod.CreateVector(0, 0, 0)");
        }
        return wanted.contains(STRING) ? "\"\"" : null;
    }
}
