package dev.tickhost.portal.value;

import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * A {@code mod.Array}. Appending gives a new array, in amortised constant time: the newest array over a store may write
 * into its spare slots, which no older one can see. An array that has been appended to belongs to one match.
 */
public final class ModArray implements HostValue {
    public static final int MAX_LENGTH = 1 << 20;
    public static final ModArray EMPTY = new ModArray(new Object[0], 0, 0);

    private static final ValueType TYPE = ValueType.of("Array");

    /** An older array keeps its store's later elements alive and does not pay for them, so only small ones go there. */
    private static final long MAX_SHARED_ELEMENT_BYTES = 256;

    /** Null marks a spare slot. */
    private final Object[] store;

    private final int size;
    private final long elementBytes;

    private ModArray(Object[] store, int size, long elementBytes) {
        this.store = store;
        this.size = size;
        this.elementBytes = elementBytes;
    }

    /** Elements are {@code Double}s, booleans, strings, vectors or host values. */
    public static ModArray of(Collection<?> elements) {
        Object[] store = elements.toArray(new Object[0]);
        long bytes = 0;
        for (Object element : store) {
            bytes += Values.bytesOf(element);
        }
        return new ModArray(store, store.length, bytes);
    }

    public int size() {
        return size;
    }

    /** Undefined outside the array. */
    public Object get(int index) {
        return index >= 0 && index < size ? store[index] : Foreign.UNDEFINED;
    }

    public List<Object> asList() {
        return Collections.unmodifiableList(Arrays.asList(store).subList(0, size));
    }

    public ModArray append(Object element) {
        requireLength(size + 1L);
        long bytes = Values.bytesOf(element);
        Object[] target = store;
        if (size == store.length || store[size] != null || bytes > MAX_SHARED_ELEMENT_BYTES) {
            target = copy(size + size / 2 + 4);
        }
        target[size] = element;
        return new ModArray(target, size + 1, elementBytes + bytes);
    }

    public ModArray concat(ModArray other) {
        requireLength((long) size + other.size);
        Object[] target = copy(size + other.size);
        System.arraycopy(other.store, 0, target, size, other.size);
        return new ModArray(target, target.length, elementBytes + other.elementBytes);
    }

    /** A copy with one element replaced. Past the end, the gap is filled with {@code filler}. */
    public ModArray with(int index, Object element, Object filler) {
        requireLength(index + 1L);
        if (index == size) {
            return append(element);
        }
        Object[] target = copy(Math.max(size, index + 1));
        Arrays.fill(target, size, target.length, filler);
        long bytes = elementBytes + (target.length - size) * Values.bytesOf(filler) - Values.bytesOf(target[index]);
        target[index] = element;
        return new ModArray(target, target.length, bytes + Values.bytesOf(element));
    }

    private Object[] copy(int capacity) {
        Object[] target = new Object[capacity];
        System.arraycopy(store, 0, target, 0, size);
        return target;
    }

    private static void requireLength(long length) {
        if (length > MAX_LENGTH) {
            throw ModError.INVALID_VALUE.exception("an array holds at most " + MAX_LENGTH + " elements");
        }
    }

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public long retainedBytes() {
        return 48 + elementBytes;
    }

    @Override
    public String toString() {
        return "Array(" + size + ")";
    }
}
