package dev.tickhost.engine.api;

import java.util.List;

/** Host functions tied to one match's objects. */
public final class BoundApi {
    public static final BoundApi NONE = new HostApi().bind();

    private final List<HostFunction> functions;
    private final Object[] receivers;

    BoundApi(List<HostFunction> functions, Object[] receivers) {
        this.functions = functions;
        this.receivers = receivers;
    }

    public List<HostFunction> functions() {
        return functions;
    }

    Object receiver(int index) {
        return receivers[index];
    }
}
