package dev.tickhost.cli;

/** For commands that are shown to the user, to be pasted into a shell. */
public final class ShellText {
    private ShellText() {}

    public static String quoted(String argument) {
        return argument.matches("[\\w./:=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
