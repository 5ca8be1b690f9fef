package dev.tickhost.sandbox;

import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.HostApi;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.engine.script.Surroundings;
import org.jspecify.annotations.Nullable;

/** The host side of {@code console}, {@code Math.random} and {@code Date}, which builtins.ts installs. */
final class Builtins {
    static final ScriptModule MODULE = ScriptModule.bundled("tickhost:builtins", Builtins.class, "builtins");
    static final HostApi API = new HostApi(BuiltinsBindings.INSTANCE);

    private static final Level[] LEVELS = Level.values();

    private final Surroundings surroundings;

    Builtins(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @ScriptFunction("print")
    void print(int level, String text) {
        surroundings.console(LEVELS[Math.clamp(level, 0, LEVELS.length - 1)], text);
    }

    @ScriptFunction("random")
    double random() {
        return surroundings.random();
    }

    @ScriptFunction("now")
    double now() {
        return surroundings.epochMillis();
    }

    @ScriptFunction("describeHostValue")
    @Nullable
    String describeHostValue(Object value) {
        return value instanceof Foreign ? null : value.toString();
    }
}
