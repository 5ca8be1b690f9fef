package dev.tickhost.api.security;

import dev.tickhost.api.web.PublicAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpCookie;
import org.springframework.http.ResponseCookie;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.security.web.server.csrf.CsrfToken;
import org.springframework.security.web.server.csrf.DefaultCsrfToken;
import org.springframework.security.web.server.csrf.ServerCsrfTokenRepository;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * A browser's session is a credential held in a cookie. Its CSRF token is derived from it, so any node can check one
 * and no other site can work it out.
 */
@Component
public class BrowserSessions implements ServerCsrfTokenRepository {
    private static final String COOKIE = "tickhost_session";
    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Credentials credentials;
    private final PublicAddress address;

    BrowserSessions(Credentials credentials, PublicAddress address) {
        this.credentials = credentials;
        this.address = address;
    }

    /** Signs the browser in, and gives the new session's CSRF token. Blocks. */
    public String open(ServerWebExchange exchange, UUID accountId) {
        forget(exchange);
        String token = credentials
                .issue(CredentialKind.SESSION, accountId, "", LIFETIME)
                .token();
        setCookie(exchange, COOKIE, token, LIFETIME);
        return csrfTokenFor(token);
    }

    /** Signs the browser out. Blocks. */
    public void close(ServerWebExchange exchange) {
        forget(exchange);
        setCookie(exchange, COOKIE, "", Duration.ZERO);
    }

    private void forget(ServerWebExchange exchange) {
        tokenOf(exchange).ifPresent(token -> credentials.consume(CredentialKind.SESSION, token));
    }

    /** Sets a cookie that scripts cannot read and that other sites' requests do not carry. */
    public void setCookie(ServerWebExchange exchange, String name, String value, Duration lifetime) {
        exchange.getResponse()
                .addCookie(ResponseCookie.from(name, value)
                        .path("/")
                        .httpOnly(true)
                        .sameSite("Lax")
                        .secure(address.isSecure(exchange.getRequest()))
                        .maxAge(lifetime)
                        .build());
    }

    /** The session that the request relies on. A bearer token takes its place, and a page of another site has none. */
    Optional<String> tokenOf(ServerWebExchange exchange) {
        ServerHttpRequest request = exchange.getRequest();
        if (Callers.bearerToken(request).isPresent() || address.isCrossOrigin(request)) {
            return Optional.empty();
        }
        return Optional.ofNullable(request.getCookies().getFirst(COOKIE)).map(HttpCookie::getValue);
    }

    public Optional<String> csrfTokenOf(ServerWebExchange exchange) {
        return tokenOf(exchange).map(BrowserSessions::csrfTokenFor);
    }

    private static String csrfTokenFor(String session) {
        return HexFormat.of().formatHex(Secrets.hash("csrf:" + session));
    }

    @Override
    public Mono<CsrfToken> loadToken(ServerWebExchange exchange) {
        return Mono.justOrEmpty(csrfTokenOf(exchange))
                .map(token -> new DefaultCsrfToken("X-CSRF-Token", "_csrf", token));
    }

    @Override
    public Mono<CsrfToken> generateToken(ServerWebExchange exchange) {
        return Mono.empty();
    }

    @Override
    public Mono<Void> saveToken(ServerWebExchange exchange, @Nullable CsrfToken token) {
        return Mono.empty();
    }
}
