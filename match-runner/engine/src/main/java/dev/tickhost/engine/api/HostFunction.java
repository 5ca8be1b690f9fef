package dev.tickhost.engine.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A function that scripts call by name, with all of its overloads. Shared by every match. */
public final class HostFunction {
    private static final Candidate[] NONE = {};

    private final String name;
    private final List<Overload> overloads = new ArrayList<>();
    private Candidate[] candidates = NONE;

    private static final class Candidate {
        final Parameter[] parameters;
        final Bindings bindings;
        final int overload;
        final int receiver;

        Candidate(Parameter[] parameters, Bindings bindings, int overload, int receiver) {
            this.parameters = parameters;
            this.bindings = bindings;
            this.overload = overload;
            this.receiver = receiver;
        }

        boolean accepts(Arguments arguments) {
            if (parameters.length != arguments.count()) {
                return false;
            }
            for (int i = 0; i < parameters.length; i++) {
                if (!parameters[i].accepts(arguments.types[i])) {
                    return false;
                }
            }
            return true;
        }
    }

    HostFunction(String name) {
        this.name = name;
    }

    void add(Overload overload, Bindings bindings, int index, int receiver) {
        overloads.add(overload);
        candidates = Arrays.copyOf(candidates, overloads.size());
        candidates[candidates.length - 1] =
                new Candidate(overload.parameters().toArray(new Parameter[0]), bindings, index, receiver);
    }

    public String name() {
        return name;
    }

    public List<Overload> overloads() {
        return Collections.unmodifiableList(overloads);
    }

    /** Runs the first overload that fits, on the receivers that {@link HostApi#bind} arranged. */
    public @Nullable Object invoke(Object[] receivers, Arguments arguments) {
        for (Candidate candidate : candidates) {
            if (candidate.accepts(arguments)) {
                return candidate.bindings.invoke(candidate.overload, receivers[candidate.receiver], arguments);
            }
        }
        throw noMatchingOverload(arguments);
    }

    private ScriptException noMatchingOverload(Arguments arguments) {
        StringJoiner given = new StringJoiner(", ", name + " was given (", ")");
        for (int i = 0; i < arguments.count(); i++) {
            given.add(arguments.types[i].name());
        }
        StringJoiner accepted = new StringJoiner(" or ", ", but accepts ", "");
        for (Overload overload : overloads) {
            accepted.add(overload.signature());
        }
        return new ScriptException("NoMatchingOverload", given.toString() + accepted);
    }
}
