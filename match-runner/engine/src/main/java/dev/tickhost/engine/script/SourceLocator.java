package dev.tickhost.engine.script;

import org.jspecify.annotations.Nullable;

/** Finds the creator's own source behind a place in generated JavaScript. */
@FunctionalInterface
public interface SourceLocator {
    /** For Tickhost's own modules, whose frames creators never see. */
    SourceLocator HIDDEN = _ -> null;

    /** For a module that is run just as it was written. */
    SourceLocator VERBATIM = frame -> frame;

    @Nullable
    StackFrame locate(StackFrame generated);
}
