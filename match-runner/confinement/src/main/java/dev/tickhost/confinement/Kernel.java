package dev.tickhost.confinement;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Raw system calls from the thread that made this object. The C library's wrappers would apply some of them to every
 * thread, and lack others.
 */
final class Kernel implements AutoCloseable {
    private static final MethodHandle SYSCALL = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("syscall"),
                    FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
                    Linker.Option.firstVariadicArg(1),
                    Linker.Option.captureCallState("errno"));

    private final Architecture architecture = Architecture.current();
    private final Arena arena = Arena.ofConfined();
    private final MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());

    /** Returns the call's result, or its error number negated. Takes up to five arguments. */
    long attempt(int number, long... arguments) {
        long[] a = Arrays.copyOf(arguments, 5);
        try {
            long result = (long) SYSCALL.invokeExact(errno, (long) number, a[0], a[1], a[2], a[3], a[4]);
            return result == -1 ? -errno.get(JAVA_INT, 0) : result;
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }

    long attempt(Syscall call, long... arguments) {
        return attempt(call.number(architecture), arguments);
    }

    long require(Syscall call, long... arguments) {
        long result = attempt(call, arguments);
        if (result < 0) {
            throw new IllegalStateException("the kernel refused " + call + " with error " + -result);
        }
        return result;
    }

    /** The address of a copy of these bytes, valid until this is closed. */
    long bytes(byte[] bytes) {
        MemorySegment copy = arena.allocate(bytes.length, Long.BYTES);
        MemorySegment.copy(bytes, 0, copy, JAVA_BYTE, 0, bytes.length);
        return copy.address();
    }

    /** The address of a structure of 64-bit words. A narrower last field fits in the low bytes of its word. */
    long words(long... words) {
        ByteBuffer buffer = ByteBuffer.allocate(words.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asLongBuffer().put(words);
        return bytes(buffer.array());
    }

    long text(String text) {
        return bytes((text + '\0').getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        arena.close();
    }
}
