package dev.tickhost.api.web;

import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * Lets an optional body be left out by any client. Spring would answer 415 to a DELETE with no content type, and to an
 * empty body labelled as a form, which is what many clients send for none.
 */
@Component
class EmptyBodies implements WebFilter {
    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        HttpHeaders headers = request.getHeaders();
        boolean isEmpty = headers.containsHeader(HttpHeaders.TRANSFER_ENCODING)
                ? request.getMethod().equals(HttpMethod.DELETE) && !headers.containsHeader(HttpHeaders.CONTENT_TYPE)
                : headers.getContentLength() <= 0;
        if (!isEmpty || request.getMethod().equals(HttpMethod.GET)) {
            return chain.filter(exchange);
        }
        return chain.filter(exchange.mutate()
                .request(copy -> copy.headers(all -> all.setContentType(MediaType.APPLICATION_JSON)))
                .build());
    }
}
