package dev.tickhost.sandbox;

import static dev.tickhost.sandbox.Layout.TAG_BOOL;
import static dev.tickhost.sandbox.Layout.TAG_FLOAT;
import static dev.tickhost.sandbox.Layout.TAG_INT;
import static dev.tickhost.sandbox.Layout.TAG_NULL;
import static dev.tickhost.sandbox.Layout.TAG_OBJECT;
import static dev.tickhost.sandbox.Layout.TAG_ROPE;
import static dev.tickhost.sandbox.Layout.TAG_STRING;
import static dev.tickhost.sandbox.Layout.TAG_UNDEFINED;

import dev.tickhost.engine.api.Arguments;
import dev.tickhost.engine.api.Deferred;
import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ScriptException;
import dev.tickhost.engine.api.ValueType;
import dev.tickhost.engine.api.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts values between script and Java. It never runs script code: no getter, no {@code toString}. */
final class Values {
    private static final int MAX_STRING_LENGTH = 1 << 20;

    private final QuickJsRuntime runtime;
    private final JsContext js;
    private final HostObjects objects;

    Values(QuickJsRuntime runtime, JsContext js, HostObjects objects) {
        this.runtime = runtime;
        this.js = js;
        this.objects = objects;
    }

    void readArguments(long address, int count, Arguments into) {
        into.reset(Math.min(count, Arguments.CAPACITY));
        for (int i = 0; i < into.count(); i++) {
            long value = address + (long) i * Layout.VALUE_SIZE;
            read(Memory.getLong(value), Memory.getInt(value + Layout.VALUE_TAG), into, i);
        }
    }

    /** Takes the register's value as the result of a call. */
    Object takeResult(Arguments scratch) {
        long payload = js.payload();
        int tag = js.tag();
        if (tag == TAG_UNDEFINED) {
            return Foreign.UNDEFINED;
        }
        Object result = Foreign.OBJECT;
        if ((tag != TAG_STRING && tag != TAG_ROPE) || Layout.lengthOf(payload) <= MAX_STRING_LENGTH) {
            read(payload, tag, scratch, 0);
            result = scratch.any(0);
        }
        js.release(payload, tag);
        return result;
    }

    /** Leaves the value's script form in the register. */
    @SuppressWarnings("IfChainToSwitch") // A pattern switch links slowly at start-up.
    void write(@Nullable Object value) {
        if (value == null) {
            js.set(0, TAG_UNDEFINED);
        } else if (value instanceof Arguments unboxed) {
            writeNumber(unboxed.numberResult());
        } else if (value instanceof Boolean flag) {
            js.set(flag ? 1 : 0, TAG_BOOL);
        } else if (value instanceof Vec3 vector) {
            js.set(objects.wrap(vector), TAG_OBJECT);
        } else if (value instanceof Number number) {
            writeNumber(number.doubleValue());
        } else if (value instanceof String text) {
            js.newString(text);
        } else if (value instanceof HostValue host) {
            js.set(objects.wrap(host), TAG_OBJECT);
        } else if (value instanceof Deferred deferred) {
            writePromise(deferred);
        } else if (value instanceof List<?> list) {
            writeArray(list);
        } else if (value instanceof Foreign) {
            js.set(0, TAG_UNDEFINED);
        } else {
            throw new IllegalArgumentException("A script cannot be given a " + value.getClass());
        }
    }

    private void read(long payload, int tag, Arguments into, int index) {
        switch (tag) {
            case TAG_INT -> into.setNumber(index, (int) payload);
            case TAG_FLOAT -> into.setNumber(index, Double.longBitsToDouble(payload));
            case TAG_OBJECT -> readObject(payload, into, index);
            case TAG_BOOL -> into.set(index, ValueType.BOOLEAN, (int) payload != 0);
            case TAG_STRING, TAG_ROPE -> into.set(index, ValueType.STRING, readString(payload, tag));
            case TAG_UNDEFINED -> into.set(index, Foreign.UNDEFINED.type(), Foreign.UNDEFINED);
            case TAG_NULL -> into.set(index, Foreign.NULL.type(), Foreign.NULL);
            default -> into.set(index, Foreign.OBJECT.type(), Foreign.OBJECT);
        }
    }

    private void readObject(long object, Arguments into, int index) {
        int classId = Layout.classOf(object);
        if (classId == HostObjects.VALUE_CLASS) {
            objects.read(object, into, index);
        } else if (classId == HostObjects.VECTOR_CLASS) {
            into.set(index, ValueType.VECTOR, HostObjects.vectorOf(object));
        } else if (js.isFunction(object)) {
            into.set(index, Foreign.FUNCTION.type(), new JsFunction(runtime, object, "a callback"));
        } else {
            into.set(index, Foreign.OBJECT.type(), Foreign.OBJECT);
        }
    }

    private String readString(long payload, int tag) {
        if (Layout.lengthOf(payload) > MAX_STRING_LENGTH) {
            throw new ScriptException(
                    "RangeError", "A string for the engine can have " + MAX_STRING_LENGTH + " characters at most");
        }
        return js.readString(payload, tag);
    }

    private void writeNumber(double number) {
        int whole = (int) number;
        // Comparing bits keeps -0 a float.
        if (Double.doubleToRawLongBits(whole) == Double.doubleToRawLongBits(number)) {
            js.set(Integer.toUnsignedLong(whole), TAG_INT);
        } else {
            js.set(Double.doubleToRawLongBits(number), TAG_FLOAT);
        }
    }

    private void writePromise(Deferred deferred) {
        long promise = Native.call(Functions.NEW_PROMISE_CAPABILITY, js.context, js.outParameters);
        deferred.attach(JsFunction.adopt(runtime, Memory.getLong(js.outParameters), deferred.name()));
        js.release(Memory.getLong(js.outParameters + Layout.VALUE_SIZE), TAG_OBJECT);
        js.set(promise, TAG_OBJECT);
    }

    private void writeArray(List<?> items) {
        long array = Native.call(Functions.NEW_ARRAY, js.context);
        int index = 0;
        for (Object item : items) {
            write(item);
            Native.call(
                    Functions.DEFINE_PROPERTY_VALUE_UINT32,
                    js.context,
                    array,
                    TAG_OBJECT,
                    index++,
                    js.payload(),
                    js.tag(),
                    JsContext.PLAIN_PROPERTY);
        }
        js.set(array, TAG_OBJECT);
    }
}
