package dev.tickhost.experience;

import dev.tickhost.experience.content.DeepStack;

/** Builds uploads into packages. It holds no state, so any number of threads may share one. */
public final class ExperienceBuilder {
    private final boolean confined;
    private final boolean lints;

    private ExperienceBuilder(boolean confined, boolean lints) {
        this.confined = confined;
        this.lints = lints;
    }

    /** For other people's files: esbuild can read only the upload, and does not run where that cannot be enforced. */
    public static ExperienceBuilder confined() {
        return new ExperienceBuilder(true, true);
    }

    /** For the files of whoever runs Tickhost. It saves the start of a JVM. */
    public static ExperienceBuilder local() {
        return new ExperienceBuilder(false, true);
    }

    /** For a package that is loaded at once and not kept: it leaves out the lint, and leaves each map to be read when played. */
    public ExperienceBuilder withoutLint() {
        return new ExperienceBuilder(confined, false);
    }

    /**
     * Blocks until the build is over.
     *
     * @throws RefusedException if the files are at fault. Any other exception is a fault of Tickhost's own
     */
    public Build build(Upload upload) {
        return DeepStack.run(() -> new Assembly(confined, lints).build(upload));
    }
}
