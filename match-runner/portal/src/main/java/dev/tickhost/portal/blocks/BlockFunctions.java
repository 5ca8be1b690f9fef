package dev.tickhost.portal.blocks;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.clock.MatchClock;
import dev.tickhost.portal.value.ModArray;
import dev.tickhost.portal.value.Values;
import java.util.ArrayList;
import java.util.List;

/** The host's side of blocks.ts: what blocks need and {@code mod} does not offer. */
final class BlockFunctions {
    private final MatchClock clock;

    BlockFunctions(MatchClock clock) {
        this.clock = clock;
    }

    @ScriptFunction("now")
    long now() {
        return clock.sixtieths();
    }

    @ScriptFunction("deadline")
    long deadline(double seconds) {
        return clock.deadlineAfter(seconds);
    }

    /** Unlike AppendToArray, it keeps an array as one element. */
    @ScriptFunction("append")
    static ModArray append(@As("Array") ModArray array, Object element) {
        return array.append(element);
    }

    @ScriptFunction("indexOf")
    static int indexOf(@As("Array") ModArray array, Object value) {
        for (int i = 0; i < array.size(); i++) {
            if (Values.equal(array.get(i), value)) {
                return i;
            }
        }
        return -1;
    }

    @ScriptFunction("without")
    static ModArray without(@As("Array") ModArray array, Object value) {
        List<Object> kept = new ArrayList<>(array.asList());
        kept.removeIf(element -> Values.equal(element, value));
        return ModArray.of(kept);
    }

    /** A script's value as a block holds it. What has no Java form goes back as undefined, the empty value. */
    @ScriptFunction("toBlockValue")
    static Object toBlockValue(Object value) {
        return value instanceof Double number ? (Object) (double) number.floatValue() : value;
    }
}
