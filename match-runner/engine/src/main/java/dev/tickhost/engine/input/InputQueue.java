package dev.tickhost.engine.input;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Inputs on their way to a match. Any thread may add; the match's thread takes. */
public final class InputQueue {
    /** Past this many waiting inputs, players' actions are dropped and counted. Other inputs are rare, and always fit. */
    private static final int ACTION_CAPACITY = 4096;

    private final NavigableMap<Long, List<MatchInput>> scheduled = new TreeMap<>();
    private List<MatchInput> waiting = new ArrayList<>();
    private long dropped;

    /** For the next tick. False if it was dropped. */
    public synchronized boolean offer(MatchInput input) {
        if (input instanceof MatchInput.Action && waiting.size() >= ACTION_CAPACITY) {
            dropped++;
            return false;
        }
        return waiting.add(input);
    }

    /** For a tick chosen in advance, as in a replay. */
    public synchronized void schedule(long tick, MatchInput input) {
        scheduled.computeIfAbsent(tick, _ -> new ArrayList<>()).add(input);
    }

    public synchronized boolean hasAny(long tick) {
        return !waiting.isEmpty() || (!scheduled.isEmpty() && scheduled.firstKey() <= tick);
    }

    public synchronized List<MatchInput> take(long tick) {
        if (!hasAny(tick)) {
            return List.of();
        }
        List<MatchInput> taken = new ArrayList<>();
        NavigableMap<Long, List<MatchInput>> due = scheduled.headMap(tick, true);
        due.values().forEach(taken::addAll);
        due.clear();
        taken.addAll(waiting);
        waiting = new ArrayList<>();
        return taken;
    }

    public synchronized long dropped() {
        return dropped;
    }
}
