package dev.tickhost.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.web.client.RestClient;

/** Calls the service over HTTP, and keeps cookies as a browser does. A path that names no other root is under /api/v1. */
public final class Client {
    private static final RestClient HTTP = RestClient.builder()
            .requestFactory(new JdkClientHttpRequestFactory(
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()))
            .build();

    private final String url;
    private final Map<String, String> headers = new HashMap<>();
    private final Map<String, String> cookies = new HashMap<>();

    public Client(String url) {
        this.url = url;
        headers.put("X-Forwarded-For", UUID.randomUUID().toString());
    }

    public Client withToken(String token) {
        return with(HttpHeaders.AUTHORIZATION, "Bearer " + token);
    }

    /** A copy that also sends this header. */
    public Client with(String header, String value) {
        Client copy = at(url);
        copy.headers.put(header, value);
        return copy;
    }

    /** A copy that calls another node. */
    public Client at(String otherUrl) {
        var copy = new Client(otherUrl);
        copy.headers.putAll(headers);
        copy.cookies.putAll(cookies);
        return copy;
    }

    /** What it sends with each request, for opening a WebSocket as the same caller. */
    public Map<String, String> headers() {
        var all = new HashMap<>(headers);
        if (!cookies.isEmpty()) {
            all.put(
                    HttpHeaders.COOKIE,
                    cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
        }
        return all;
    }

    public Reply get(String path) {
        return send(HttpMethod.GET, path, null);
    }

    /**
     * Sends JSON.
     *
     * @param body an object to send as JSON, or the text of one
     */
    public Reply post(String path, @Nullable Object body) {
        return send(HttpMethod.POST, path, body);
    }

    public Reply put(String path, @Nullable Object body) {
        return send(HttpMethod.PUT, path, body);
    }

    public Reply delete(String path) {
        return send(HttpMethod.DELETE, path, null);
    }

    public String accountId() {
        return get("/account").expect(200).id();
    }

    /** Makes an experience whose live version is this script, and gives its id. */
    public String experienceWith(String script) {
        String id = post("/experiences", Map.of("name", "Test")).expect(201).id();
        upload("/experiences/" + id + "/versions", Map.of("main.ts", script)).expect(201);
        return id;
    }

    /**
     * Sends files as a form.
     *
     * @param files each name with its text or its bytes
     */
    public Reply upload(String path, Map<String, ?> files) {
        var parts = new LinkedMultiValueMap<String, Object>();
        new TreeMap<>(files)
                .forEach((name, content) -> parts.add(
                        "file",
                        new ByteArrayResource(
                                content instanceof byte[] bytes
                                        ? bytes
                                        : content.toString().getBytes(UTF_8)) {
                            @Override
                            public String getFilename() {
                                return name;
                            }
                        }));
        return with(HttpHeaders.CONTENT_TYPE, MediaType.MULTIPART_FORM_DATA_VALUE)
                .post(path, parts);
    }

    public Reply send(HttpMethod method, String path, @Nullable Object body) {
        String root = path.matches("/(api|v3|actuator|oauth2|login)/.*") ? "" : "/api/v1";
        RestClient.RequestBodySpec request =
                HTTP.method(method).uri(URI.create(path.startsWith("http") ? path : url + root + path));
        if (body != null) {
            request.contentType(MediaType.APPLICATION_JSON).body(body);
        }
        Reply reply = request.headers(all -> headers().forEach(all::set))
                .exchangeForRequiredValue((_, response) -> new Reply(
                        response.getStatusCode().value(),
                        response.getHeaders(),
                        response.getBody().readAllBytes()));
        reply.headers().getOrEmpty(HttpHeaders.SET_COOKIE).stream()
                .flatMap(header -> java.net.HttpCookie.parse(header).stream())
                .forEach(cookie ->
                        cookies.compute(cookie.getName(), (_, _) -> cookie.hasExpired() ? null : cookie.getValue()));
        return reply;
    }
}
