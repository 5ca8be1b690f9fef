package dev.tickhost.experience;

/** The stated limits on what a creator may send. */
public final class Limits {
    public static final int MIB = 1 << 20;
    public static final int UPLOAD_BYTES = 64 * MIB;
    public static final int UPLOAD_FILES = 5_000;
    public static final int SCRIPT_BYTES = 8 * MIB;
    public static final int JSON_DEPTH = 5_000;

    /** The rule of every finding that reports a limit. */
    public static final String RULE = "limit";

    private Limits() {}

    public static RefusedException tooManyFiles(String file) {
        return new RefusedException(RULE, file, "An upload may hold 5,000 files at most");
    }

    public static RefusedException tooLarge(String file) {
        return new RefusedException(RULE, file, "An upload may be 64 MiB at most, sent or unpacked");
    }

    public static RefusedException scriptTooLarge(String file) {
        return new RefusedException(RULE, file, "A bundled script may be 8 MiB at most");
    }
}
