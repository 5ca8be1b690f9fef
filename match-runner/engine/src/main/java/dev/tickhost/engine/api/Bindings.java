package dev.tickhost.engine.api;

import java.util.List;

/** What the build generates for a class with {@link ScriptFunction} methods. A class is quicker to call than an interface. */
public abstract class Bindings {
    public abstract Class<?> receiverType();

    public abstract List<Overload> overloads();

    /** Answers with the overload at that place in {@link #overloads}, which the arguments are known to fit. */
    protected abstract void answer(int overload, Object receiver, HostCall call);
}
