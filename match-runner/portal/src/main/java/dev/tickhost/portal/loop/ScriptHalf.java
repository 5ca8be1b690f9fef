package dev.tickhost.portal.loop;

import dev.tickhost.portal.event.Event;
import dev.tickhost.portal.event.Handler;
import java.util.List;
import java.util.Set;

/** Block rules or TypeScript. Each takes one turn in each stage, and both are given the same batch. */
public interface ScriptHalf {
    /** The events that it handles. Others are never queued, unless the other half handles them. */
    Set<Handler> handlers();

    void preUpdate(List<Event> batch);

    void postUpdate(List<Event> batch);
}
