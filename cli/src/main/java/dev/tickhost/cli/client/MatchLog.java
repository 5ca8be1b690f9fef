package dev.tickhost.cli.client;

import dev.tickhost.cli.ExitStatus;
import dev.tickhost.cli.LogText;
import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.log.LogRecord;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

/** Prints a hosted match's log, each line once and in order. */
final class MatchLog {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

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
        return follow(PATIENCE);
    }

    int follow(Duration patience) throws InterruptedException {
        server.get(path); // A wrong id or token gets the server's own words.
        for (boolean first = true; ; first = false) {
            try (MatchStream stream =
                    MatchStream.open(server, path + "/stream?topics=logs&cursor=" + cursor, patience)) {
                if (stream != null && printToEnd(stream)) {
                    return outcome();
                }
                if (stream != null || first) {
                    err.println("The connection to " + server.url() + " is lost. Trying again...");
                }
            }
            Thread.sleep(RETRY_AFTER);
        }
    }

    /** False if the connection is lost first. */
    private boolean printToEnd(MatchStream stream) throws InterruptedException {
        for (Optional<JsonNode> event = stream.next(); event.isPresent(); event = stream.next()) {
            String type = event.get().path("type").asString();
            if (type.equals("log")) {
                print(event.get());
            }
            if (type.equals("end") || out.checkError()) {
                return true;
            }
        }
        return false;
    }

    private int outcome() {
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
}
