package dev.tickhost.portal.logic;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.match.MatchContext;
import dev.tickhost.portal.value.ModArray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Arrays never change: each function that would change one gives another. */
public final class ArrayFunctions {
    private final SplittableRandom random;

    public ArrayFunctions(MatchContext context) {
        random = context.random("mod arrays");
    }

    /** An array with nothing in it. */
    @ScriptFunction
    @As("Array")
    static ModArray emptyArray() {
        return ModArray.EMPTY;
    }

    /** A new array with the value at its end. If the value is an array, its elements are added instead. */
    @ScriptFunction
    @As("Array")
    static ModArray appendToArray(@As("Array") ModArray array, Object value) {
        return value instanceof ModArray other ? array.concat(other) : array.append(value);
    }

    /** How many elements the array has. */
    @ScriptFunction
    static int countOf(@As("Array") ModArray array) {
        return array.size();
    }

    /** The element at an index, counted from 0; undefined outside the array. */
    @ScriptFunction
    static Object valueInArray(@As("Array") ModArray array, int index) {
        return array.get(index);
    }

    /** The first element; undefined for an empty array. */
    @ScriptFunction
    static Object firstOf(@As("Array") ModArray array) {
        return array.get(0);
    }

    /** The last element; undefined for an empty array. */
    @ScriptFunction
    static Object lastOf(@As("Array") ModArray array) {
        return array.get(array.size() - 1);
    }

    /** The elements from the start up to, and not including, the end. */
    @ScriptFunction
    @As("Array")
    static ModArray arraySlice(@As("Array") ModArray array, int startIndex, int endIndex) {
        int start = Math.clamp(startIndex, 0, array.size());
        return ModArray.of(array.asList().subList(start, Math.clamp(endIndex, start, array.size())));
    }

    /** In a block rule, sorts by a key that is worked out for each element. In TypeScript the key is one value for all, so only an array of numbers changes: it is put in rising order. */
    @ScriptFunction
    @As("Array")
    static ModArray sortedArray(@As("Array") ModArray array, double index) {
        List<Object> elements = array.asList();
        return elements.stream().allMatch(Double.class::isInstance)
                ? ModArray.of(elements.stream().sorted().toList())
                : array;
    }

    /** One element, chosen from the match's seed; undefined for an empty array. */
    @ScriptFunction
    Object randomValueInArray(@As("Array") ModArray array) {
        return array.get(random.nextInt(Math.max(1, array.size())));
    }

    /** The same elements, shuffled from the match's seed. */
    @ScriptFunction
    @As("Array")
    ModArray randomizedArray(@As("Array") ModArray array) {
        List<Object> elements = new ArrayList<>(array.asList());
        Collections.shuffle(elements, random);
        return ModArray.of(elements);
    }
}
