package dev.tickhost.worker.runner;

import dev.tickhost.protocol.Poll;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The matches that a runner holds. Thread-safe. */
final class HeldMatches {
    private final Map<UUID, HeldMatch> held = new ConcurrentHashMap<>();
    /** Refused, but perhaps not yet out of their hosts. */
    private final Set<HeldMatch> leaving = ConcurrentHashMap.newKeySet();

    void add(HeldMatch match) {
        held.put(match.id(), match);
    }

    Optional<HeldMatch> find(UUID id) {
        return Optional.ofNullable(held.get(id));
    }

    Collection<HeldMatch> all() {
        return held.values();
    }

    List<Poll.Held> leases() {
        return held.values().stream().map(HeldMatch::held).toList();
    }

    /** Ends the match if it still runs, and reports nothing more of it. */
    void drop(UUID id) {
        HeldMatch match = held.remove(id);
        if (match != null && !match.isOver()) {
            leaving.add(match);
            match.live().end();
            match.stop("The match is no longer this runner's.");
        }
    }

    /** Call once a second. */
    void supervise() {
        held.values().forEach(HeldMatch::supervise);
        leaving.forEach(HeldMatch::supervise);
        leaving.removeIf(HeldMatch::isOver);
    }
}
