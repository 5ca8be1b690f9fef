package dev.tickhost.portal.loop;

import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.script.Exports;
import dev.tickhost.engine.script.Script;
import dev.tickhost.portal.event.Event;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.WorldView;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The TypeScript half: the handlers that the script exports, found once, by exact name. */
public final class ExportedHandlers implements ScriptHalf {
    private static final Object[] NO_ARGUMENTS = {};

    private final Script script;
    private final WorldView world;
    private final WaitTimers timers;
    private final Map<Handler, Callback> exported = new EnumMap<>(Handler.class);
    private final Handler[] ongoing;
    private final Object[] oneArgument = new Object[1];

    public ExportedHandlers(Exports exports, Script script, WorldView world, WaitTimers timers) {
        this.script = script;
        this.world = world;
        this.timers = timers;
        List<Handler> found = new ArrayList<>();
        for (Handler handler : Handler.ALL) {
            Callback function = exports.function(handler.scriptName());
            if (function != null) {
                exported.put(handler, function);
                if (handler.isOngoing()) {
                    found.add(handler);
                }
            }
        }
        ongoing = found.toArray(new Handler[0]);
    }

    @Override
    public Set<Handler> handlers() {
        return exported.keySet();
    }

    @Override
    public void preUpdate(List<Event> batch) {
        for (Handler handler : ongoing) {
            ObjectKind kind = handler.objectKind();
            Callback function = Objects.requireNonNull(exported.get(handler));
            if (kind == null) {
                script.call(function, NO_ARGUMENTS);
            } else {
                callForEach(kind, function);
            }
        }
        timers.resolveDue();
        deliver(batch);
    }

    @Override
    public void postUpdate(List<Event> batch) {
        deliver(batch);
    }

    @SuppressWarnings("ReferenceEquality") // The world gives the same list until one of the kind comes or goes.
    private void callForEach(ObjectKind kind, Callback function) {
        List<Handle> objects = world.live(kind);
        boolean changed = false;
        for (int i = 0; i < objects.size(); i++) {
            Handle object = objects.get(i);
            changed = changed || world.live(kind) != objects;
            if (!changed || world.isStillLive(object)) {
                oneArgument[0] = object;
                script.call(function, oneArgument);
            }
        }
    }

    private void deliver(List<Event> batch) {
        for (int i = 0; i < batch.size(); i++) {
            Callback function = exported.get(batch.get(i).handler());
            if (function != null) {
                script.call(function, batch.get(i).arguments());
            }
        }
    }
}
