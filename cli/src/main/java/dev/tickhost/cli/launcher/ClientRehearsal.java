package dev.tickhost.cli.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import dev.tickhost.cli.Installation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * As {@link CommandsRehearsal}, for the commands that call a server. A stand-in answers them, because a real one would fill
 * the cache with Spring.
 */
public final class ClientRehearsal {
    private ClientRehearsal() {}

    public static void main(String[] args) throws IOException {
        String id = UUID.randomUUID().toString();
        var answer = HttpHandlers.of(200, new Headers(), "{\"id\":\"" + id + "\",\"number\":1,\"items\":[]}");
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", answer);
        Path loginFile = Files.createTempFile("tickhost-rehearsal", null);
        String login = "--login-file=" + loginFile;
        server.start();
        try {
            System.setIn(new ByteArrayInputStream("token".getBytes(UTF_8)));
            CommandsRehearsal.run(
                    "login", "http://127.0.0.1:" + server.getAddress().getPort(), login);
            CommandsRehearsal.run(
                    "push", Installation.home().resolve("examples/skirmish").toString(), login);
            CommandsRehearsal.run("run", id, login);
            CommandsRehearsal.run("logs", id, login);
        } finally {
            server.stop(0);
            Files.delete(loginFile);
        }
    }
}
