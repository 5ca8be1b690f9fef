package dev.tickhost.portal.event;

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
}
