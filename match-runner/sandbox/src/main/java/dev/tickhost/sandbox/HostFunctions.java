package dev.tickhost.sandbox;

import dev.tickhost.engine.api.Arguments;
import dev.tickhost.engine.api.BoundApi;
import dev.tickhost.engine.api.HostFunction;
import dev.tickhost.engine.profiling.Profiler;
import dev.tickhost.engine.profiling.Tally;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One runtime's host functions, by the number that each script-side function carries. */
final class HostFunctions {
    private static final int FUNCTION_WITH_MAGIC = 1;

    private final Profiler profiler;
    private HostFunction[] functions = {};
    private BoundApi[] apis = {};
    private @Nullable Tally[] tallies = {};

    HostFunctions(Profiler profiler) {
        this.profiler = profiler;
    }

    /** Makes each function a property of the object. */
    void install(JsContext js, BoundApi api, long object) {
        int index = functions.length;
        functions = Arrays.copyOf(functions, index + api.functions().size());
        apis = Arrays.copyOf(apis, functions.length);
        tallies = Arrays.copyOf(tallies, functions.length);
        for (HostFunction function : api.functions()) {
            functions[index] = function;
            apis[index] = api;
            long name = js.pin(function.name());
            js.invoke(Functions.NEW_C_FUNCTION2, Upcalls.HOST_FUNCTION, name, 0, FUNCTION_WITH_MAGIC, index++, 0);
            js.defineProperty(object, function.name(), JsContext.PLAIN_PROPERTY);
        }
    }

    String nameOf(int index) {
        return functions[index].name();
    }

    Tally tallyOf(int index) {
        Tally tally = tallies[index];
        if (tally == null) {
            tally = profiler.function(nameOf(index));
            tallies[index] = tally;
        }
        return tally;
    }

    @Nullable
    Object invoke(int index, Arguments arguments) {
        return apis[index].invoke(functions[index], arguments);
    }
}
