package dev.tickhost.easel.physics;

import dev.tickhost.easel.hook.Dispatcher;
import dev.tickhost.easel.hook.Hook;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Which entities touch, however many colliders and points are involved, and how that differs from the tick before. */
final class Contacts {
    private NavigableSet<Pair> before = new TreeSet<>();
    private NavigableSet<Pair> now = new TreeSet<>();

    private record Pair(long older, long newer) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return older == other.older ? Long.compare(newer, other.newer) : Long.compare(older, other.older);
        }
    }

    void beginDetection() {
        now.clear();
    }

    void touch(EntityBody first, EntityBody second) {
        now.add(new Pair(Math.min(first.entity, second.entity), Math.max(first.entity, second.entity)));
    }

    /** The script's runtime drops the events of entities that have gone: it ended their contacts as they went. */
    void deliver(Dispatcher dispatcher) {
        fireForEachMissing(dispatcher, Hook.BEFORE_COLLIDE, now, before);
        fireForEachMissing(dispatcher, Hook.AFTER_COLLIDE, before, now);
        NavigableSet<Pair> spare = before;
        before = now;
        now = spare;
    }

    private static void fireForEachMissing(
            Dispatcher dispatcher, Hook hook, NavigableSet<Pair> pairs, NavigableSet<Pair> from) {
        for (Pair pair : pairs) {
            if (!from.contains(pair)) {
                dispatcher.fire(hook, (double) pair.older, (double) pair.newer);
            }
        }
    }
}
