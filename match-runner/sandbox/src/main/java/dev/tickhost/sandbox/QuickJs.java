package dev.tickhost.sandbox;

import dev.tickhost.engine.script.ScriptEngine;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;

/** The script engine. */
public final class QuickJs {
    public static final ScriptEngine ENGINE = QuickJsRuntime::new;

    private QuickJs() {}

    /** Loads and links the library, which otherwise delays the first match. Any thread may call it. */
    public static void warmUp() {
        try {
            for (Class<?> linked : List.of(Functions.class, Upcalls.class, QuickJsRuntime.class, Builtins.class)) {
                MethodHandles.lookup().ensureInitialized(linked);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("The sandbox cannot reach its own classes", e);
        }
    }

    /**
     * Writes the native library into a folder. A process that can write nowhere is given that file in the system
     * property {@code tickhost.quickjs}.
     */
    public static Path extractLibrary(Path directory) throws IOException {
        return NativeLibrary.extractTo(directory);
    }
}
