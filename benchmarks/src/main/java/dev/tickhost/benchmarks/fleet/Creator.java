package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.ApiClient;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A new account with room for many matches, and so a host of its own. */
final class Creator {
    private static final HttpClient SOCKETS = HttpClient.newHttpClient();

    private final ApiClient administrator;
    private final ApiClient api;

    Creator(ApiClient administrator) {
        this.administrator = administrator;
        String name = "creator-" + UUID.randomUUID().toString().substring(0, 8);
        String password = UUID.randomUUID().toString();
        String invitation = administrator
                .post("/api/v1/admin/invitations", Map.of())
                .get("token")
                .asString();
        JsonNode session = administrator.post(
                "/api/v1/auth/sign-up", Map.of("name", name, "password", password, "invitation", invitation));
        administrator.put(
                "/api/v1/admin/accounts/" + session.at("/account/id").asString() + "/quotas",
                Map.of("maxMatches", 10_000, "maxStorageBytes", 1L << 30));
        JsonNode token = administrator.post(
                "/api/v1/auth/tokens", Map.of("name", name, "password", password, "tokenName", "benchmark"));
        api = new ApiClient(administrator.port(), token.get("token").asString());
    }

    /** Returns the id of a new experience, granted 60 Hz. */
    String push(String script) {
        String id = api.post("/api/v1/experiences", Map.of("name", UUID.randomUUID()))
                .get("id")
                .asString();
        api.upload(id, script);
        administrator.put("/api/v1/experiences/" + id + "/grants/60hz", Map.of("reason", "Benchmark"));
        return id;
    }

    String start(String experience, int players) {
        return api.post("/api/v1/matches", Map.of("experienceId", experience, "tickRate", 60, "players", players))
                .get("id")
                .asString();
    }

    void stop(String match) {
        api.post("/api/v1/matches/" + match + "/stop", Map.of());
    }

    WebSocket watchLog(String match, BlockingQueue<String> messages) {
        return open("/api/v1/matches/" + match + "/stream?topics=logs", messages);
    }

    WebSocket play(String match, BlockingQueue<String> messages) {
        return open(
                api.post("/api/v1/matches/" + match + "/tickets", Map.of())
                        .get("path")
                        .asString(),
                messages);
    }

    private WebSocket open(String path, BlockingQueue<String> messages) {
        return SOCKETS.newWebSocketBuilder()
                .header("Authorization", "Bearer " + api.token())
                .buildAsync(URI.create("ws://127.0.0.1:" + api.port() + path), new WebSocket.Listener() {
                    private final StringBuilder message = new StringBuilder();

                    @Override
                    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                        message.append(text);
                        if (last) {
                            messages.add(message.toString());
                            message.setLength(0);
                        }
                        socket.request(1);
                        return null;
                    }
                })
                .join();
    }
}
