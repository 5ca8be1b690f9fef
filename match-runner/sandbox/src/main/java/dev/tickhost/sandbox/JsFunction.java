package dev.tickhost.sandbox;

import dev.tickhost.engine.api.Callback;

/** A script function that Java holds. */
final class JsFunction implements Callback {
    final long object;

    private final QuickJsRuntime runtime;
    private final String name;
    private int holds;

    JsFunction(QuickJsRuntime runtime, long object, String name) {
        this.runtime = runtime;
        this.object = object;
        this.name = name;
    }

    /** For a reference that the caller owns already. */
    static JsFunction adopt(QuickJsRuntime runtime, long object, String name) {
        JsFunction function = new JsFunction(runtime, object, name);
        function.holds = 1;
        return function;
    }

    boolean held() {
        return holds > 0;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void retain() {
        if (runtime.isOpen() && holds++ == 0) {
            JsContext.retain(object, Layout.TAG_OBJECT);
        }
    }

    @Override
    public void release() {
        if (runtime.isOpen() && holds > 0 && --holds == 0) {
            runtime.js.release(object, Layout.TAG_OBJECT);
        }
    }
}
