package dev.tickhost.api.live;

import dev.tickhost.api.security.Caller;
import dev.tickhost.api.web.Problem;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Keeps one creator's streams from taking all of a node's sockets and memory. Thread-safe. */
@Component
class StreamCounts {
    private final Map<UUID, Integer> byAccount = new ConcurrentHashMap<>();
    private final int limit;

    StreamCounts(@Value("${tickhost.streams-per-creator:2000}") int limit) {
        this.limit = limit;
    }

    /** Asked before the handshake, so that a refusal is a 429. Handshakes that are under way do not count yet. */
    void requireRoom(Caller caller) {
        if (!caller.isAdministrator() && byAccount.getOrDefault(caller.id(), 0) >= limit) {
            throw Problem.tooManyRequests("You have " + limit + " streams open. Close one first.");
        }
    }

    void opened(Caller caller) {
        byAccount.merge(caller.id(), 1, Integer::sum);
    }

    void closed(Caller caller) {
        byAccount.computeIfPresent(caller.id(), (_, count) -> count == 1 ? null : count - 1);
    }
}
