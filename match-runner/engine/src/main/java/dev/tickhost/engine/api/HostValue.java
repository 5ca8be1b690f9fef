package dev.tickhost.engine.api;

/** A Java value that scripts hold as an opaque object. {@code console.log} prints its {@code toString}. */
public interface HostValue {
    ValueType type();

    /**
     * Whether equal values reach the script as one object that lasts for the match. That makes passing them free, and
     * suits only values of which a match has a bounded number.
     */
    default boolean shared() {
        return false;
    }

    /** What holding this value costs, charged to the memory budget for as long as the script holds it. */
    default long retainedBytes() {
        return 32;
    }
}
