package dev.tickhost.benchmarks;

import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A new account with room for many matches, and so a host of its own. */
public final class Creator {
    private final ApiClient administrator;
    private final ApiClient api;

    public Creator(ApiClient administrator) {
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

    public ApiClient api() {
        return api;
    }

    /** Returns the id of a new experience, granted 60 Hz. */
    public String push(String script) {
        String id = api.post("/api/v1/experiences", Map.of("name", UUID.randomUUID()))
                .get("id")
                .asString();
        api.upload(id, script);
        administrator.put("/api/v1/experiences/" + id + "/grants/60hz", Map.of("reason", "Benchmark"));
        return id;
    }

    public String start(String experience, int players) {
        return api.post("/api/v1/matches", Map.of("experienceId", experience, "tickRate", 60, "players", players))
                .get("id")
                .asString();
    }

    public void stop(String match) {
        api.post("/api/v1/matches/" + match + "/stop", Map.of());
    }

    public Listener watchLog(String match) {
        return new Listener(api, "/api/v1/matches/" + match + "/stream?topics=logs");
    }

    public Listener play(String match) {
        return new Listener(
                api,
                api.post("/api/v1/matches/" + match + "/tickets", Map.of())
                        .get("path")
                        .asString());
    }
}
