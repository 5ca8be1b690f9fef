package dev.tickhost.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a node on loopback, and throws on any refusal. */
public record ApiClient(int port, String token) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(90);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public byte[] get(String path) {
        return send(request(path).GET());
    }

    public JsonNode json(String path) {
        return JsonMapper.shared().readTree(get(path));
    }

    /** Reads the path until it meets the condition. */
    public JsonNode await(String path, Predicate<JsonNode> condition) throws InterruptedException {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        JsonNode view = json(path);
        while (!condition.test(view)) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Waited too long for a change in " + view);
            }
            Thread.sleep(POLL_INTERVAL);
            view = json(path);
        }
        return view;
    }

    public JsonNode post(String path, Object body) {
        return JsonMapper.shared()
                .readTree(post(path, "application/json", JsonMapper.shared().writeValueAsBytes(body)));
    }

    public byte[] post(String path, String type, byte[] body) {
        return send(request(path).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    public void put(String path, Object body) {
        send(request(path)
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body))));
    }

    /** Uploads a version of one file, and returns its id. */
    public String upload(Object experienceId, String script) {
        String part = "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"main.ts\"\r\n\r\n" + script
                + "\r\n--part--\r\n";
        byte[] version = post(
                "/api/v1/experiences/" + experienceId + "/versions",
                "multipart/form-data; boundary=part",
                part.getBytes(StandardCharsets.UTF_8));
        return JsonMapper.shared().readTree(version).required("id").asString();
    }

    /** Opens a WebSocket, and hands over each whole message. */
    public WebSocket open(String path, Consumer<String> messages) {
        return HTTP.newWebSocketBuilder()
                .header("Authorization", "Bearer " + token)
                .connectTimeout(PATIENCE)
                .buildAsync(URI.create("ws://127.0.0.1:" + port + path), new WebSocket.Listener() {
                    private final StringBuilder message = new StringBuilder();

                    @Override
                    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                        message.append(text);
                        if (last) {
                            messages.accept(message.toString());
                            message.setLength(0);
                        }
                        socket.request(1);
                        return null;
                    }
                })
                .join();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .header("Authorization", "Bearer " + token)
                .timeout(PATIENCE);
    }

    private static byte[] send(HttpRequest.Builder request) {
        try {
            HttpResponse<byte[]> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            if (response.statusCode() >= 300) {
                throw new IllegalStateException(response + ": " + new String(response.body(), StandardCharsets.UTF_8));
            }
            return response.body();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
