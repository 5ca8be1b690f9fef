package dev.tickhost.engine.api;

import org.jspecify.annotations.Nullable;

/** Returned from a host function, this reaches the script as a promise, which {@code Script.resolve} fulfils. */
public final class Deferred {
    private final String name;
    private @Nullable Callback resolver;

    /** The name is what the log calls the code that runs when the promise resolves, such as "a Wait timer". */
    public Deferred(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** For the script engine, once it has made the promise. */
    public void attach(Callback resolver) {
        this.resolver = resolver;
    }

    /** Hands the resolving function over, once. */
    public @Nullable Callback detach() {
        Callback taken = resolver;
        resolver = null;
        return taken;
    }
}
