package dev.tickhost.cli.client;

import dev.tickhost.cli.CommandException;
import dev.tickhost.cli.ExitStatus;
import dev.tickhost.cli.LogText;
import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.log.LogRecord;
import java.io.PrintWriter;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Prints a hosted match's log, each line once and in order. */
final class MatchLog {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);

    private final Server server;
    private final String path;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean json;
    private long cursor;

    MatchLog(Server server, UUID match, CommandLine command, boolean json) {
        this.server = server;
        this.path = "/matches/" + match;
        this.out = command.getOut();
        this.err = command.getErr();
        this.json = json;
    }

    void printStored() {
        JsonNode page;
        do {
            page = server.get(path + "/logs?limit=1000&cursor=" + cursor);
            page.path("items").forEach(this::print);
        } while (page.hasNonNull("next") && !page.path("items").isEmpty());
    }

    /** Returns when the match has finished, or nobody reads the output any more. Gives the exit status. */
    int follow() throws InterruptedException {
        server.get(path); // A wrong id or token gets the server's own words.
        boolean reported = false;
        for (var stream = new Connection(); !stream.readToEnd(); stream = new Connection()) {
            if (stream.opened || !reported) {
                err.println("The connection to " + server.url() + " is lost. Trying again...");
            }
            reported = true;
            Thread.sleep(RETRY_AFTER);
        }
        JsonNode match = server.get(path);
        if (match.hasNonNull("reason")) {
            err.println(LogText.harmless("Match " + match.path("state").asString() + " at tick " + match.path("tick")
                    + ": " + match.path("reason").asString()));
        }
        if (match.path("state").asString().equals("lost")) {
            return ExitStatus.FAULT;
        }
        boolean failed = match.path("script").asString().equals("disabled")
                || server.get(path + "/errors").findValuesAsString("level").contains("error");
        return failed ? ExitStatus.SCRIPT_FAILED : ExitStatus.CLEAN;
    }

    private void print(JsonNode line) {
        cursor = line.path("seq").asLong();
        out.println(
                json
                        ? line
                        : LogText.line(new LogRecord(
                                line.path("tick").asLong(),
                                line.path("stage").asString(),
                                Level.valueOf(line.path("level").asString().toUpperCase(Locale.ROOT)),
                                line.path("source").asString(),
                                line.path("message").asString(),
                                line.path("stack")
                                        .valueStream()
                                        .map(JsonNode::asString)
                                        .toList())));
    }

    private final class Connection implements WebSocket.Listener {
        private final CompletableFuture<Boolean> done = new CompletableFuture<>();
        private final StringBuilder message = new StringBuilder();
        private boolean opened;
        private boolean ended;

        /** False if the connection failed before the end. */
        boolean readToEnd() {
            try {
                WebSocket socket = server.listen(path + "/stream?topics=logs&cursor=" + cursor, this)
                        .join();
                opened = true;
                boolean finished = done.join();
                socket.sendClose(WebSocket.NORMAL_CLOSURE, "")
                        .exceptionally(_ -> socket)
                        .join();
                return finished;
            } catch (CompletionException e) {
                if (e.getCause() instanceof WebSocketHandshakeException refused
                        && refused.getResponse().statusCode() < 500) {
                    throw new CommandException(
                            server.url() + " refused the stream with status "
                                    + refused.getResponse().statusCode() + ".",
                            e);
                }
                return false;
            }
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                JsonNode event = JsonMapper.shared().readTree(message.toString());
                message.setLength(0);
                String type = event.path("type").asString();
                if (type.equals("log")) {
                    print(event);
                }
                ended |= type.equals("end"); // The server closes next.
                if (out.checkError()) {
                    done.complete(true);
                }
            }
            socket.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            done.complete(ended);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            done.complete(ended);
        }
    }
}
