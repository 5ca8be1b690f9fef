package dev.tickhost.portal.blocks;

import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.script.Script;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.WorldView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Ongoing rules of one type of object. Each object has a numbered state in the script for as long as it lives. */
final class OngoingRules {
    /** Numbers the states of all types. */
    static final class States {
        private final Deque<Integer> free = new ArrayDeque<>();
        private final Callback forget;
        private int count;

        States(Callback forget) {
            this.forget = forget;
        }

        Integer take() {
            return free.isEmpty() ? count++ : free.pop();
        }

        void giveBack(Script script, Integer state) {
            script.callWithoutDraining(forget, state);
            free.push(state);
        }
    }

    private final ObjectKind kind;
    private final Callback rules;
    private final States states;
    private Map<Handle, Integer> stateOf = Map.of();
    private List<Handle> known = List.of();

    OngoingRules(ObjectKind kind, Callback rules, States states) {
        this.kind = kind;
        this.rules = rules;
        this.states = states;
    }

    void run(Script script, WorldView world) {
        List<Handle> live = world.live(kind);
        if (!live.equals(known)) {
            reassign(script, live);
        }
        for (int i = 0; i < live.size(); i++) {
            // An earlier rule may have removed this one.
            if (world.exists(live.get(i))) {
                script.callWithoutDraining(rules, stateOf.get(live.get(i)), live.get(i));
            }
        }
    }

    /** A player who takes over an id has another handle, and so starts afresh. */
    private void reassign(Script script, List<Handle> live) {
        Map<Handle, Integer> gone = new LinkedHashMap<>(stateOf);
        Map<Handle, Integer> current = new LinkedHashMap<>();
        for (Handle object : live) {
            // A map may give two objects one id, and then they share a state.
            current.computeIfAbsent(object, _ -> gone.containsKey(object) ? gone.remove(object) : states.take());
        }
        stateOf = current;
        known = live;
        gone.values().forEach(state -> states.giveBack(script, state));
    }
}
