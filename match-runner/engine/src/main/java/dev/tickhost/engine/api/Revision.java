package dev.tickhost.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Counts the changes to something, where script code can read it without a call. Returned from a host function, it
 * reaches the script as the buffer of an {@code Int32Array} with one element.
 */
public final class Revision {
    private final List<IntConsumer> followers = new ArrayList<>();
    private int number;

    public void advance() {
        number++;
        followers.forEach(follower -> follower.accept(number));
    }

    /** For the script engine, which is told the number now and after each change. */
    public void follow(IntConsumer follower) {
        followers.add(follower);
        follower.accept(number);
    }
}
