package dev.tickhost.benchmarks.soak;

/** Something that the soak measures of a group of processes, and how far it may rise and still count as flat. */
enum Gauge {
    RESIDENT("resident MB", 4),
    HEAP("live heap MB", 1),
    THREADS("threads", 3),
    PROCESSES("processes", 1),
    HANDLES("file handles", 5);

    private static final double ALLOWED_SHARE = 0.05;

    final String label;

    /** For small figures, whose noise is more than the allowed share. */
    private final double allowedRise;

    Gauge(String label, double allowedRise) {
        this.label = label;
        this.allowedRise = allowedRise;
    }

    boolean isFlat(double earlier, double later) {
        return later - earlier <= Math.max(allowedRise, earlier * ALLOWED_SHARE);
    }
}
