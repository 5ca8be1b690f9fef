package dev.tickhost.cli.launcher;

import dev.tickhost.api.PlatformApi;
import dev.tickhost.db.EmbeddedPostgres;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** As {@link CommandsRehearsal}, for the commands that serve: starts a throwaway installation and makes a few requests of it. */
public final class ServerRehearsal {
    private ServerRehearsal() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("tickhost-rehearsal");
        try (var postgres = EmbeddedPostgres.start(folder);
                var api =
                        PlatformApi.start(postgres::address, Map.of("server.address", "127.0.0.1", "server.port", 0));
                var http = HttpClient.newHttpClient()) {
            String token = api.ensureAdministratorToken(folder.resolve("token"));
            for (String route : List.of("POST /experiences", "GET /experiences", "GET /matches", "GET /auth/session")) {
                String[] parts = route.split(" ", 2);
                HttpRequest request = HttpRequest.newBuilder(
                                URI.create("http://127.0.0.1:" + api.port() + "/api/v1" + parts[1]))
                        .header("Authorization", "Bearer " + token)
                        .header("Content-Type", "application/json")
                        .method(parts[0], HttpRequest.BodyPublishers.ofString("{\"name\":\"Rehearsal\"}"))
                        .timeout(Duration.ofMinutes(1))
                        .build();
                http.send(request, HttpResponse.BodyHandlers.discarding());
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
