package dev.tickhost.api;

/** platform-api could not start for a reason that its operator can mend. The message is one line that says which. */
public final class StartException extends RuntimeException {
    StartException(String message, Throwable cause) {
        super(message, cause);
    }
}
