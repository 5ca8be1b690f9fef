package dev.tickhost.sandbox;

import org.agrona.UnsafeApi;

/**
 * Reads and writes native memory by address. Nothing is checked. Memory segments are as quick once compiled, but they
 * take the JIT so long that a short match runs a third slower with them.
 */
final class Memory {
    private static final long BYTES_START = UnsafeApi.arrayBaseOffset(byte[].class);
    private static final long CHARS_START = UnsafeApi.arrayBaseOffset(char[].class);

    private Memory() {}

    static long getLong(long address) {
        return UnsafeApi.getLong(address);
    }

    static int getInt(long address) {
        return UnsafeApi.getInt(address);
    }

    static int getByte(long address) {
        return UnsafeApi.getByte(address) & 0xff;
    }

    static void putLong(long address, long value) {
        UnsafeApi.putLong(address, value);
    }

    static void putInt(long address, int value) {
        UnsafeApi.putInt(address, value);
    }

    static byte[] getBytes(long address, int length) {
        byte[] bytes = new byte[length];
        UnsafeApi.copyMemory(null, address, bytes, BYTES_START, length);
        return bytes;
    }

    static char[] getChars(long address, int length) {
        char[] chars = new char[length];
        UnsafeApi.copyMemory(null, address, chars, CHARS_START, 2L * length);
        return chars;
    }

    /** Writes the bytes and a terminating zero. */
    static void putTerminated(long address, byte[] bytes) {
        UnsafeApi.copyMemory(bytes, BYTES_START, null, address, bytes.length);
        UnsafeApi.putByte(address + bytes.length, (byte) 0);
    }
}
