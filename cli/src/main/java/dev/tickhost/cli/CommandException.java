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

    public static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new CommandException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
