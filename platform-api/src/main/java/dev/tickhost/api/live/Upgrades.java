package dev.tickhost.api.live;

import dev.tickhost.api.web.Blocking;
import dev.tickhost.api.web.Problem;
import io.netty.handler.codec.TooLongFrameException;
import java.time.Duration;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.socket.CloseStatus;
import org.springframework.web.reactive.socket.WebSocketMessage;
import org.springframework.web.reactive.socket.WebSocketSession;
import org.springframework.web.reactive.socket.server.WebSocketService;
import org.springframework.web.reactive.socket.server.support.HandshakeWebSocketService;
import org.springframework.web.reactive.socket.server.upgrade.ReactorNettyRequestUpgradeStrategy;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.WebsocketServerSpec;

/** Turns a request into a WebSocket, and looks after it while a {@link Conversation} runs. */
@Component
class Upgrades {
    private static final int MAX_MESSAGE_BYTES = 4 * 1024;
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(5);
    private static final Duration PING_INTERVAL = Duration.ofSeconds(20);

    private final WebSocketService handshake = new HandshakeWebSocketService(new ReactorNettyRequestUpgradeStrategy(
            () -> WebsocketServerSpec.builder().maxFramePayloadLength(MAX_MESSAGE_BYTES)));
    private final Feeds feeds;

    Upgrades(Feeds feeds) {
        this.feeds = feeds;
    }

    interface Opening {
        Conversation open(ClientSocket socket, MatchFeed feed);
    }

    /** @param stillAllowed asked every few seconds, so that a withdrawn credential ends the connection; it may block */
    Mono<Void> upgrade(ServerWebExchange exchange, UUID matchId, BooleanSupplier stillAllowed, Opening opening) {
        if (!"websocket".equalsIgnoreCase(exchange.getRequest().getHeaders().getUpgrade())) {
            return Mono.error(Problem.badRequest("This route is a WebSocket."));
        }
        return handshake.handleRequest(exchange, session -> {
            var socket = new ClientSocket(session);
            Conversation conversation = opening.open(socket, feeds.join(matchId, socket));
            listen(session, socket, conversation);
            Disposable background = Disposables.composite(
                    every(PING_INTERVAL, socket::ping),
                    every(CHECK_INTERVAL, () -> Blocking.run(() -> check(stillAllowed, socket))));
            return Blocking.run(conversation::speak)
                    .then(Mono.defer(socket::sayGoodbye))
                    .doFinally(_ -> {
                        socket.close(CloseStatus.SERVER_ERROR);
                        background.dispose();
                        conversation.release();
                        feeds.leave(matchId, socket);
                    });
        });
    }

    /** It ends with the connection. Cancelling it would write to a channel that may have closed. */
    private static void listen(WebSocketSession session, ClientSocket socket, Conversation conversation) {
        var _ = session.receive()
                .subscribe(
                        message -> {
                            socket.heard();
                            if (message.getType() != WebSocketMessage.Type.PONG && socket.isOpen()) {
                                conversation.receive(message.getPayloadAsText());
                            }
                        },
                        failure -> socket.close(
                                failure instanceof TooLongFrameException
                                        ? CloseStatus.TOO_BIG_TO_PROCESS
                                        : CloseStatus.PROTOCOL_ERROR),
                        () -> socket.close(CloseStatus.GOING_AWAY));
    }

    private static Disposable every(Duration interval, Supplier<Mono<Void>> work) {
        return Mono.delay(interval).then(Mono.defer(work)).repeat().subscribe();
    }

    /** While the database is away nobody is turned out: matches play on through its restart. */
    private static void check(BooleanSupplier stillAllowed, ClientSocket socket) {
        boolean allowed;
        try {
            allowed = stillAllowed.getAsBoolean();
        } catch (Problem refusal) {
            allowed = false;
        } catch (DataAccessException unavailable) {
            allowed = true;
        }
        if (!allowed) {
            socket.close(CloseStatus.POLICY_VIOLATION);
        }
    }
}
