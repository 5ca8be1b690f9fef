package dev.tickhost.engine.match;

import dev.tickhost.engine.api.Vec3;

/** Folds a match's state into 64 bits, to tell whether two runs agree. Order matters. Not cryptographic. */
public final class StateHasher {
    private long hash = 0x9E3779B97F4A7C15L;

    public void add(long value) {
        long mixed = (hash ^ value) * 0xBF58476D1CE4E5B9L;
        hash = (mixed ^ mixed >>> 29) * 0x94D049BB133111EBL + 1;
    }

    public void add(double value) {
        add(Double.doubleToLongBits(value));
    }

    public void add(boolean value) {
        add(value ? 1L : 0L);
    }

    public void add(String value) {
        add((long) value.length() << 32 ^ value.hashCode());
    }

    public void add(Vec3 value) {
        add(value.x());
        add(value.y());
        add(value.z());
    }

    public long value() {
        return hash;
    }
}
