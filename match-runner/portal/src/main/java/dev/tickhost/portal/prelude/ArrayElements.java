package dev.tickhost.portal.prelude;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.ModArray;
import java.util.List;

/** Gives modlib and block rules all of a {@code mod} array in one call. */
public final class ArrayElements {
    @ScriptFunction("elements")
    static List<Object> elements(@As("Array") ModArray array) {
        return array.asList();
    }
}
