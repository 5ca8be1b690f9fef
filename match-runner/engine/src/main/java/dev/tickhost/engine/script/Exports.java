package dev.tickhost.engine.script;

import dev.tickhost.engine.api.Callback;
import org.jspecify.annotations.Nullable;

/** What a loaded module exports. */
@FunctionalInterface
public interface Exports {
    Exports NONE = _ -> null;

    /** The exported function of exactly this name. */
    @Nullable
    Callback function(String name);
}
