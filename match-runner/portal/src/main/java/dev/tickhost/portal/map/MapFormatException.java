package dev.tickhost.portal.map;

/** A spatial file that cannot be used. The message names the cause; the caller knows the file's name. */
public final class MapFormatException extends Exception {
    private final int line;
    private final int column;

    MapFormatException(String message, int line, int column) {
        super(message);
        this.line = Math.max(1, line);
        this.column = Math.max(1, column);
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
