package dev.tickhost.sandbox;

import dev.tickhost.engine.api.ScriptException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The errors of the call that is running. Only after its continuations is it known which rejections nobody handled, and
 * which errors from host functions the script caught. Every value here is retained.
 */
final class PendingErrors {
    /** A loop can catch errors without end. Past this many in one call, they go unreported. */
    private static final int MAX_FROM_HOST = 128;

    /** Likewise for a loop that rejects promises. */
    private static final int MAX_UNCAUGHT = 4_096;

    record Thrown(long payload, int tag, boolean caught) {}

    private final JsContext js;
    /** By promise, or for an exception by a negative key. */
    private final Map<Long, Thrown> uncaught = new LinkedHashMap<>();

    private final Set<Long> fromHost = new LinkedHashSet<>();
    private long exceptions;

    PendingErrors(JsContext js) {
        this.js = js;
    }

    boolean isEmpty() {
        return uncaught.isEmpty() && fromHost.isEmpty();
    }

    void takeException() {
        js.invoke(Functions.GET_EXCEPTION, 0, 0);
        uncaught.put(--exceptions, new Thrown(js.payload(), js.tag(), false));
    }

    void rejected(long promise, long payload, int tag) {
        if (uncaught.size() >= MAX_UNCAUGHT) {
            return;
        }
        JsContext.retain(promise, Layout.TAG_OBJECT);
        JsContext.retain(payload, tag);
        uncaught.put(promise, new Thrown(payload, tag, false));
    }

    void handled(long promise) {
        Thrown reason = uncaught.remove(promise);
        if (reason != null) {
            js.release(reason.payload, reason.tag);
            js.release(promise, Layout.TAG_OBJECT);
        }
    }

    /** Throws a host function's error into the script. */
    void raise(ScriptException exception) {
        long error = Native.call(Functions.NEW_ERROR, js.context);
        js.newString(exception.name());
        js.defineProperty(error, "name", JsContext.HIDDEN_PROPERTY);
        js.newString(String.valueOf(exception.getMessage()));
        js.defineProperty(error, "message", JsContext.HIDDEN_PROPERTY);
        if (fromHost.size() < MAX_FROM_HOST) {
            JsContext.retain(error, Layout.TAG_OBJECT);
            fromHost.add(error);
        }
        js.invoke(Functions.THROW, error, Layout.TAG_OBJECT);
    }

    /** Hands every error over to the caller: caught ones first, and each object once, however many promises it ended. */
    List<Thrown> takeAll() {
        List<Thrown> taken = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        uncaught.forEach((key, thrown) -> {
            if (thrown.tag != Layout.TAG_OBJECT || seen.add(thrown.payload)) {
                taken.add(thrown);
            } else {
                js.release(thrown.payload, thrown.tag);
            }
            if (key > 0) {
                js.release(key, Layout.TAG_OBJECT);
            }
        });
        int caught = 0;
        for (long error : fromHost) {
            if (seen.contains(error)) {
                js.release(error, Layout.TAG_OBJECT);
            } else {
                taken.add(caught++, new Thrown(error, Layout.TAG_OBJECT, true));
            }
        }
        uncaught.clear();
        fromHost.clear();
        return taken;
    }
}
