package dev.tickhost.worker.pool;

import java.io.IOException;

/** A host broke the pipe's rules, and so is taken to be under a script's control. */
public final class MisbehaviourException extends IOException {
    public MisbehaviourException(String message) {
        super(message);
    }
}
