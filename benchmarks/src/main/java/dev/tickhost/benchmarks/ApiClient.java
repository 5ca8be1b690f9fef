package dev.tickhost.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a node on loopback, and throws on any refusal. */
public record ApiClient(int port, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public byte[] get(String path) {
        return send(request(path).GET());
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

    /** Uploads a version of one file. */
    public void upload(Object experienceId, String script) {
        String part = "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"main.ts\"\r\n\r\n" + script
                + "\r\n--part--\r\n";
        post(
                "/api/v1/experiences/" + experienceId + "/versions",
                "multipart/form-data; boundary=part",
                part.getBytes(StandardCharsets.UTF_8));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .header("Authorization", "Bearer " + token)
                .timeout(Duration.ofSeconds(30));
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
