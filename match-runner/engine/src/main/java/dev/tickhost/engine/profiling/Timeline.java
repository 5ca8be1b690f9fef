package dev.tickhost.engine.profiling;

import dev.tickhost.engine.clock.Clocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What ran in the current tick. Calls of one handler in a row share a span, so the clock is read only a few times. */
final class Timeline {
    private static final int MAX_SPANS = 512;
    private static final String ENGINE = "engine";

    private static final class Span {
        String stage = "";

        @Nullable
        Tally handler;

        int calls;
        long nanos;
    }

    private final Clocks clocks;
    private final List<Span> spans = new ArrayList<>();
    private Span current = new Span();
    private int count;
    private long startNanos;
    /** The spans' time is the wall clock's. This takes out the part in which the thread did not run. */
    private double handlerScale = 1;

    Timeline(Clocks clocks) {
        this.clocks = clocks;
    }

    void clear() {
        count = 0;
    }

    boolean continues(String handler) {
        return count > 0 && current.handler != null && current.handler.name.equals(handler);
    }

    void repeat() {
        current.calls++;
        Objects.requireNonNull(current.handler).calls++;
    }

    void begin(String stage, @Nullable Tally handler) {
        close();
        if (count == MAX_SPANS) {
            // A very busy tick shows its start and its last span. What lay between counts only in the totals.
            settle(current, 1);
            count--;
        }
        if (count == spans.size()) {
            spans.add(new Span());
        }
        current = spans.get(count++);
        current.stage = stage;
        current.handler = handler;
        current.calls = 0;
        if (handler != null) {
            repeat();
        }
    }

    String stage() {
        return current.stage;
    }

    /** Shares the tick's script time out among its handlers. */
    void end(long scriptNanos) {
        close();
        long wallNanos = 0;
        for (int i = 0; i < count; i++) {
            wallNanos += spans.get(i).handler == null ? 0 : spans.get(i).nanos;
        }
        handlerScale = wallNanos > scriptNanos ? (double) scriptNanos / wallNanos : 1;
        for (int i = 0; i < count; i++) {
            settle(spans.get(i), handlerScale);
        }
    }

    List<ProfileReport.Span> copy() {
        List<ProfileReport.Span> copy = new ArrayList<>();
        long offsetNanos = 0;
        for (int i = 0; i < count; i++) {
            Span span = spans.get(i);
            long nanos = span.handler == null ? span.nanos : (long) (span.nanos * handlerScale);
            String name = span.handler == null ? ENGINE : span.handler.name;
            if (span.handler != null || nanos >= 1_000) {
                copy.add(new ProfileReport.Span(span.stage, name, span.calls, offsetNanos / 1_000, nanos / 1_000));
            }
            offsetNanos += nanos;
        }
        return copy;
    }

    private void close() {
        long now = clocks.nanos();
        if (count > 0) {
            current.nanos = now - startNanos;
        }
        startNanos = now;
    }

    private static void settle(Span span, double scale) {
        if (span.handler != null) {
            span.handler.nanos += (long) (span.nanos * scale);
        }
    }
}
