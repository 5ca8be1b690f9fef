package dev.tickhost.sandbox;

import dev.tickhost.engine.api.Arguments;
import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import dev.tickhost.engine.api.Vec3;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The script's objects for Java values. A vector lives wholly inside its object. Any other value has a slot here, whose
 * number its object carries and whose finalizer frees it.
 */
final class HostObjects {
    static final int VECTOR_CLASS = newClassId();
    static final int VALUE_CLASS = newClassId();

    private final JsContext js;
    private final Map<HostValue, Long> shared = new HashMap<>();
    private @Nullable HostValue[] values = new HostValue[64];
    /** Beside the values, as asking each for its type is a slow call. */
    private ValueType[] types = new ValueType[64];
    /** What a used slot was charged; of a free one, the next that is free. */
    private long[] charges = new long[64];

    private int used;
    private int firstFree = -1;
    private long bytes;

    HostObjects(JsContext js) {
        this.js = js;
        register(VECTOR_CLASS, 0);
        register(VALUE_CLASS, Upcalls.FINALIZE);
    }

    long bytes() {
        return bytes;
    }

    long wrap(Vec3 vector) {
        long object = Native.call(Functions.NEW_OBJECT_CLASS, js.context, VECTOR_CLASS);
        Memory.putInt(object + Layout.OBJECT_DATA, Float.floatToRawIntBits(vector.x()));
        Memory.putInt(object + Layout.OBJECT_DATA + 4, Float.floatToRawIntBits(vector.y()));
        Memory.putInt(object + Layout.OBJECT_DATA + 8, Float.floatToRawIntBits(vector.z()));
        return object;
    }

    static Vec3 vectorOf(long object) {
        return new Vec3(
                Float.intBitsToFloat(Memory.getInt(object + Layout.OBJECT_DATA)),
                Float.intBitsToFloat(Memory.getInt(object + Layout.OBJECT_DATA + 4)),
                Float.intBitsToFloat(Memory.getInt(object + Layout.OBJECT_DATA + 8)));
    }

    long wrap(HostValue value) {
        if (!value.shared()) {
            return newObject(value);
        }
        Long object = shared.get(value);
        if (object == null) {
            object = newObject(value);
            shared.put(value, object);
        }
        JsContext.retain(object, Layout.TAG_OBJECT);
        return object;
    }

    void read(long object, Arguments into, int index) {
        int slot = Memory.getInt(object + Layout.OBJECT_DATA);
        into.set(index, types[slot], Objects.requireNonNull(values[slot]));
    }

    void finalized(long object) {
        int slot = Memory.getInt(object + Layout.OBJECT_DATA);
        bytes -= charges[slot];
        values[slot] = null;
        charges[slot] = firstFree;
        firstFree = slot;
    }

    void clear() {
        shared.clear();
        values = new HostValue[0];
    }

    private long newObject(HostValue value) {
        long object = Native.call(Functions.NEW_OBJECT_CLASS, js.context, VALUE_CLASS);
        int slot = takeSlot();
        values[slot] = value;
        types[slot] = value.type();
        charges[slot] = value.retainedBytes();
        bytes += charges[slot];
        Memory.putInt(object + Layout.OBJECT_DATA, slot);
        return object;
    }

    private int takeSlot() {
        if (firstFree >= 0) {
            int slot = firstFree;
            firstFree = (int) charges[slot];
            return slot;
        }
        if (used == values.length) {
            values = Arrays.copyOf(values, 2 * used);
            types = Arrays.copyOf(types, 2 * used);
            charges = Arrays.copyOf(charges, 2 * used);
        }
        return used++;
    }

    private void register(int classId, long finalizer) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment definition = arena.allocate(5 * Long.BYTES, Long.BYTES);
            Memory.putLong(definition.address(), js.pin("Object"));
            Memory.putLong(definition.address() + Long.BYTES, finalizer);
            Native.call(Functions.NEW_CLASS, js.runtime, classId, definition.address());
        }
        long prototype = Native.call(Functions.NEW_OBJECT, js.context);
        Native.call(Functions.SET_CLASS_PROTO, js.context, classId, prototype, Layout.TAG_OBJECT);
    }

    private static int newClassId() {
        try (Arena arena = Arena.ofConfined()) {
            return (int)
                    Native.call(Functions.NEW_CLASS_ID, arena.allocate(4, 4).address());
        }
    }
}
