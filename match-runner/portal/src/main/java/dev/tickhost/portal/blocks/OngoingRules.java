package dev.tickhost.portal.blocks;

import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.script.Script;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.WorldView;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
    private List<Handle> known = List.of();

    /** By place in {@link #known}, since a map may give several objects one id, or none. */
    private List<Integer> knownStates = List.of();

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
            if (world.isStillLive(live.get(i))) {
                script.callWithoutDraining(rules, knownStates.get(i), live.get(i));
            }
        }
    }

    /** A player who takes over an id has another handle, and so starts afresh. */
    private void reassign(Script script, List<Handle> live) {
        Map<Handle, Deque<Integer>> unclaimed = new LinkedHashMap<>();
        for (int i = 0; i < known.size(); i++) {
            unclaimed.computeIfAbsent(known.get(i), _ -> new ArrayDeque<>(1)).add(knownStates.get(i));
        }
        known = live;
        knownStates = new ArrayList<>(live.size());
        for (Handle object : live) {
            Deque<Integer> held = unclaimed.get(object);
            knownStates.add(held == null || held.isEmpty() ? states.take() : held.remove());
        }
        unclaimed.values().forEach(gone -> gone.forEach(state -> states.giveBack(script, state)));
    }
}
