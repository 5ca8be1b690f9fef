package dev.tickhost.easel.hook;

import dev.tickhost.engine.api.BoundApi;
import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.log.MatchLog;
import dev.tickhost.engine.script.Exports;
import dev.tickhost.engine.script.Script;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.engine.script.SourceLocator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Fires hooks. Each call into the script makes one delivery, so that continuations drain between any two. */
public final class Dispatcher {
    private static final Object[] CONTINUE = {};
    private static final ScriptModule ENTRIES = entriesByName();

    private final Script script;
    private final MatchLog log;
    private final Map<Hook, Callback> entries = new EnumMap<>(Hook.class);
    private final Map<Hook, Long> firings = new EnumMap<>(Hook.class);

    public Dispatcher(Script script, MatchLog log) {
        this.script = script;
        this.log = log;
    }

    /** Takes hold of the entries of the {@code "easel"} module, which must be loaded. */
    public void connect() {
        Exports exports = script.load(ENTRIES, BoundApi.NONE);
        for (Hook hook : Hook.values()) {
            Callback entry = exports.function(hook.scriptName());
            if (entry != null) {
                entries.put(hook, entry);
            }
        }
    }

    /** Delivers an event to all who wait for it, along with the signals and despawns that they set off. */
    public void fire(Hook hook, Object... event) {
        Callback entry = entries.get(hook);
        if (entry == null) {
            return;
        }
        firings.merge(hook, 1L, Long::sum);
        log.enterStage(hook.scriptName());
        Object[] arguments = event;
        while (script.call(entry, arguments) instanceof Boolean delivered && delivered) {
            arguments = CONTINUE;
        }
    }

    /** How often each phase or event has fired, whether or not anything waited for it. */
    public Map<String, Long> counts() {
        Map<String, Long> counts = new LinkedHashMap<>();
        firings.forEach((hook, count) -> {
            // The reap is entered in every tick; only the script's runtime knows whether it despawned anything.
            if (hook != Hook.LOAD && hook != Hook.BEFORE_DESPAWN) {
                counts.put(hook.scriptName(), count);
            }
        });
        return counts;
    }

    /** Exports each entry under its hook's name, which is what a budget's verdict then calls it. */
    private static ScriptModule entriesByName() {
        StringJoiner source = new StringJoiner(",", "import { entries } from 'easel'; export const {", "} = entries;");
        for (Hook hook : Hook.values()) {
            source.add(hook.scriptName());
        }
        return new ScriptModule("easel entries", source.toString(), SourceLocator.HIDDEN);
    }
}
