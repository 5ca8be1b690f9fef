package dev.tickhost.cli;

import org.jspecify.annotations.Nullable;

/** Ends a command with one line for the user, no stack trace, and {@link ExitStatus#BAD_INPUT}. */
public final class CommandException extends RuntimeException {
    public CommandException(String message) {
        super(message);
    }

    public CommandException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
