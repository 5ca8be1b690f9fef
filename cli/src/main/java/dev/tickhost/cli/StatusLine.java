package dev.tickhost.cli;

import java.io.PrintWriter;

/** A line of progress that is drawn over itself. It shows only where the launcher found a terminal. */
public final class StatusLine {
    private static final String ERASE = "\r\033[K";

    private final boolean onTerminal = Boolean.getBoolean("tickhost.terminal");
    private final PrintWriter err;
    private boolean shown;

    public StatusLine(PrintWriter err) {
        this.err = err;
    }

    public synchronized void show(String text) {
        if (onTerminal) {
            err.append(ERASE + text).flush();
            shown = true;
        }
    }

    public synchronized void clear() {
        if (shown) {
            err.append(ERASE).flush();
            shown = false;
        }
    }
}
