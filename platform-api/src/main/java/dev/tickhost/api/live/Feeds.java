package dev.tickhost.api.live;

import dev.tickhost.api.notifications.Notifications;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.socket.CloseStatus;

/** This node's feeds. Each lives for as long as it has a connection. Nothing here blocks. */
@Component
class Feeds {
    private final Map<UUID, MatchFeed> byMatch = new ConcurrentHashMap<>();
    private final Set<ClientSocket> sockets = ConcurrentHashMap.newKeySet();
    private final FeedSources sources;
    private final Notifications notifications;

    Feeds(FeedSources sources, Notifications notifications, MeterRegistry meters) {
        this.sources = sources;
        this.notifications = notifications;
        Gauge.builder("tickhost.live.connections", sockets, Set::size)
                .description("WebSocket viewers and players on this node")
                .register(meters);
    }

    MatchFeed join(UUID matchId, ClientSocket socket) {
        sockets.add(socket);
        return byMatch.compute(matchId, (_, present) -> {
            MatchFeed feed = present == null ? new MatchFeed(matchId, sources) : present;
            feed.add(socket.wakeup);
            if (present == null) {
                Thread.ofVirtual().name("feed").start(() -> feed.follow(notifications));
            }
            return feed;
        });
    }

    void leave(UUID matchId, ClientSocket socket) {
        sockets.remove(socket);
        byMatch.computeIfPresent(matchId, (_, feed) -> feed.remove(socket.wakeup) ? feed : null);
    }

    /** Clients reconnect to another node at once, and the shutdown does not wait for them. */
    @EventListener(ContextClosedEvent.class)
    void sendEveryoneAway() {
        sockets.forEach(socket -> socket.close(CloseStatus.GOING_AWAY));
    }
}
