package dev.tickhost.engine.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the build generates for a class with {@link ScriptFunction} methods. */
public interface Bindings {
    Class<?> receiverType();

    List<Overload> overloads();

    /** Calls the overload at that place in {@link #overloads}, with arguments that are known to fit it. */
    @Nullable
    Object invoke(int overload, Object receiver, Arguments arguments);
}
