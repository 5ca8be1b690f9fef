package dev.tickhost.portal.event;

import dev.tickhost.engine.budget.MemoryLedger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Holds events, in the order raised, until the next stage takes them as its batch. */
@SuppressWarnings("EnumOrdinal") // Only indexes an array.
public final class EventQueue {
    private static final long EVENT_BYTES = 128;

    private final MemoryLedger ledger;
    private final long[] delivered = new long[Handler.ALL.size()];

    /** Top-level code can cause events before the handlers are known, so at first every event is kept. */
    private final Set<Handler> subscribed = EnumSet.allOf(Handler.class);

    private List<Event> queued = new ArrayList<>();
    private List<Event> batch = new ArrayList<>();

    public EventQueue(MemoryLedger ledger) {
        this.ledger = ledger;
    }

    /** Whether anything handles the event. Ask first where working out the arguments has a cost. */
    public boolean wants(Handler handler) {
        return subscribed.contains(handler);
    }

    /** Queues the event if anything handles it. Numbers are narrowed to single precision. */
    public void raise(Handler handler, Object... arguments) {
        if (!wants(handler)) {
            return;
        }
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Number number) {
                arguments[i] = (double) number.floatValue();
            }
        }
        ledger.charge(EVENT_BYTES);
        queued.add(new Event(handler, arguments));
    }

    /** Drops every other event, now and from now on. */
    public void keepOnly(Set<Handler> handlers) {
        subscribed.retainAll(handlers);
        int before = queued.size();
        queued.removeIf(event -> !wants(event.handler()));
        ledger.refund(EVENT_BYTES * (before - queued.size()));
    }

    /** Everything queued so far. The list is valid until the next call; what is raised meanwhile waits for that one. */
    public List<Event> takeBatch() {
        List<Event> taken = queued;
        ledger.refund(EVENT_BYTES * batch.size());
        batch.clear();
        queued = batch;
        batch = taken;
        for (int i = 0; i < taken.size(); i++) {
            delivered[taken.get(i).handler().ordinal()]++;
        }
        return taken;
    }

    /** How often each event was in a batch, by handler name. */
    public Map<String, Long> deliveredCounts() {
        Map<String, Long> counts = new TreeMap<>();
        for (Handler handler : Handler.ALL) {
            if (delivered[handler.ordinal()] > 0) {
                counts.put(handler.scriptName(), delivered[handler.ordinal()]);
            }
        }
        return counts;
    }
}
