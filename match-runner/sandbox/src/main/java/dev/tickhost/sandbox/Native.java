package dev.tickhost.sandbox;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * Calls C functions. On arm64 and x86_64 integers, pointers and the halves of a JSValue travel in the same registers,
 * and spare arguments are ignored, so two call shapes serve every function. Each further shape would add to start-up.
 */
final class Native {
    static {
        // For a struct result the JDK reserves room on a stack of its own, through objects that the JIT often fails to
        // remove: 30 KB of garbage in a busy tick. Without the stack there is none. This is read at the first link.
        System.setProperty("jdk.internal.foreign.LINKER_STACK_SIZE", "0");
    }

    static final MemoryLayout JS_VALUE = MemoryLayout.structLayout(ValueLayout.JAVA_LONG, ValueLayout.JAVA_LONG);

    private static final MethodHandle RETURNING_LONG = shape(ValueLayout.JAVA_LONG);
    private static final MethodHandle RETURNING_VALUE = shape(JS_VALUE);

    private Native() {}

    static MemoryLayout[] longs(int count) {
        MemoryLayout[] longs = new MemoryLayout[count];
        Arrays.fill(longs, ValueLayout.JAVA_LONG);
        return longs;
    }

    static MemorySegment libc(String name) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(name);
    }

    static long call(MemorySegment function, long a) {
        return call(function, a, 0, 0, 0, 0, 0, 0);
    }

    static long call(MemorySegment function, long a, long b) {
        return call(function, a, b, 0, 0, 0, 0, 0);
    }

    static long call(MemorySegment function, long a, long b, long c) {
        return call(function, a, b, c, 0, 0, 0, 0);
    }

    static long call(MemorySegment function, long a, long b, long c, long d) {
        return call(function, a, b, c, d, 0, 0, 0);
    }

    /** Of a C int only the low half is defined. Of a JSValue this gives the payload, enough where the tag is known. */
    static long call(MemorySegment function, long a, long b, long c, long d, long e, long f, long g) {
        try {
            return (long) RETURNING_LONG.invokeExact(function, a, b, c, d, e, f, g);
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Calls a function that returns a JSValue, which lands in the allocator's memory. */
    static void callInto(
            SegmentAllocator result, MemorySegment function, long a, long b, long c, long d, long e, long f, long g) {
        try {
            var _ = (MemorySegment) RETURNING_VALUE.invokeExact(function, result, a, b, c, d, e, f, g);
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static MethodHandle shape(MemoryLayout result) {
        return Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(result, longs(7)));
    }
}
