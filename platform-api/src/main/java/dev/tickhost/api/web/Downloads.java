package dev.tickhost.api.web;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Sends a file that is read from the database piece by piece, each only when the client has taken the last. */
public final class Downloads {
    private Downloads() {}

    /** Some bytes, and the cursor of the following piece, which is null after the last. */
    @SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
    public record Piece(byte[] bytes, @Nullable Long next) {}

    /** Sends the pieces from cursor 0 on. {@code pieceAt} may block. */
    public static Mono<Void> send(
            ServerHttpResponse response, String filename, MediaType type, LongFunction<Piece> pieceAt) {
        response.getHeaders().setContentType(type);
        response.getHeaders()
                .setContentDisposition(
                        ContentDisposition.attachment().filename(filename).build());
        Flux<Piece> pieces = Blocking.call(() -> pieceAt.apply(0)).expand(piece -> {
            Long next = piece.next();
            return next == null ? Mono.empty() : Blocking.call(() -> pieceAt.apply(next));
        });
        return response.writeAndFlushWith(pieces.map(piece ->
                        Mono.fromSupplier(() -> response.bufferFactory().wrap(piece.bytes())))
                .limitRate(1));
    }
}
