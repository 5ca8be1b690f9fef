package dev.tickhost.engine.api;

/** A script function that Java holds. Only the match's thread may use it. */
public interface Callback {
    /** What the log calls it. */
    String name();

    /** Keeps the function alive. Exports and parameters arrive already retained. */
    void retain();

    /** Undoes one {@link #retain}. After the last, the function must not be called. */
    void release();
}
