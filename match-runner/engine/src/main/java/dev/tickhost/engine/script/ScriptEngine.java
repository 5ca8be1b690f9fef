package dev.tickhost.engine.script;

import dev.tickhost.engine.profiling.Profiler;

/** Makes a runtime for each match. */
@FunctionalInterface
public interface ScriptEngine {
    /** The runtime belongs to the calling thread, and abandons the script before its heap would pass the cap. */
    ScriptRuntime open(ScriptHost host, Surroundings surroundings, Profiler profiler, long heapCapBytes);
}
