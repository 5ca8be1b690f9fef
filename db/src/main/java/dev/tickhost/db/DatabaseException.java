package dev.tickhost.db;

/** A database could not be started, reached, backed up or restored. The message is fit to show to an operator. */
public final class DatabaseException extends RuntimeException {
    DatabaseException(String message) {
        super(message);
    }

    DatabaseException(String message, Throwable cause) {
        super(message, cause);
    }
}
