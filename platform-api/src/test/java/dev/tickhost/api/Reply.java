package dev.tickhost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The answer to a {@link Client}'s request. */
public final class Reply {
    private final int status;
    private final HttpHeaders headers;
    private final byte[] body;

    Reply(int status, HttpHeaders headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    /** Fails the test, showing the body, unless the status is this one. */
    public Reply expect(int expected) {
        assertThat(status).as(this::text).isEqualTo(expected);
        return this;
    }

    public int status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public byte[] bytes() {
        return body;
    }

    public String text() {
        return new String(body, UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    /** The value at a JSON pointer, such as {@code /items/0/name}, as text. */
    public String at(String pointer) {
        return json().requiredAt(pointer).asString();
    }

    public String id() {
        return at("/id");
    }

    /** One field of each item of a page. */
    public List<String> each(String field) {
        return json().required("items")
                .valueStream()
                .map(item -> item.required(field).asString())
                .toList();
    }
}
