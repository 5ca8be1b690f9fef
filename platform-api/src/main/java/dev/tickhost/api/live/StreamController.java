package dev.tickhost.api.live;

import dev.tickhost.api.matches.Matches;
import dev.tickhost.api.security.Caller;
import dev.tickhost.api.security.Callers;
import dev.tickhost.api.web.Blocking;
import dev.tickhost.api.web.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Min;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Matches")
class StreamController {
    private final Matches matches;
    private final Callers callers;
    private final Upgrades upgrades;
    private final StreamCounts streams;

    StreamController(Matches matches, Callers callers, Upgrades upgrades, StreamCounts streams) {
        this.matches = matches;
        this.callers = callers;
        this.upgrades = upgrades;
        this.streams = streams;
    }

    @GetMapping("/api/v1/matches/{id}/stream")
    @Operation(
            summary = "WebSocket: a match's state, logs, errors, health and frames, from the log line after the cursor")
    Mono<Void> streamMatch(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "0") @Min(0) long cursor,
            @RequestParam(defaultValue = "logs,errors,health,frames") Set<String> topics,
            @RequestParam(name = "as", required = false) @Nullable String asUser,
            ServerWebExchange exchange) {
        return Blocking.call(() -> matches.require(caller, id)).flatMap(match -> {
            if (!Viewer.TOPICS.containsAll(topics)) {
                throw Problem.badRequest("topics must be among logs, errors, health and frames.");
            }
            streams.requireRoom(caller);
            return upgrades.upgrade(
                    exchange,
                    id,
                    () -> callers.find(exchange)
                            .filter(still -> still.mayAccess(match.ownerId()))
                            .isPresent(),
                    (socket, feed) -> {
                        streams.opened(caller);
                        socket.afterClosing(() -> streams.closed(caller));
                        return new Viewer(socket, feed, topics, cursor, asUser);
                    });
        });
    }
}
