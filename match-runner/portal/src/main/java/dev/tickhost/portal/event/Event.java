package dev.tickhost.portal.event;

import java.util.Arrays;
import java.util.stream.Collectors;

/** One queued call of a handler, with its arguments as they were when it was raised. */
public final class Event {
    private final Handler handler;
    private final Object[] arguments;

    Event(Handler handler, Object[] arguments) {
        this.handler = handler;
        this.arguments = arguments;
    }

    public Handler handler() {
        return handler;
    }

    /** Not a copy: do not change it. */
    public Object[] arguments() {
        return arguments;
    }

    @Override
    public String toString() {
        return Arrays.stream(arguments)
                .map(String::valueOf)
                .collect(Collectors.joining(", ", handler.scriptName() + "(", ")"));
    }
}
