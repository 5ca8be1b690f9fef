package dev.tickhost.benchmarks;

import java.net.http.WebSocket;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A WebSocket whose messages are waited for. */
public final class Listener implements AutoCloseable {
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final WebSocket socket;

    public Listener(ApiClient api, String path) {
        socket = api.open(path, messages::add);
    }

    public void send(String message) {
        socket.sendText(message, true).join();
    }

    /** Skips messages up to the first that holds the text. */
    public void await(String text) throws InterruptedException {
        String message = "";
        while (!message.contains(text)) {
            message = Objects.requireNonNull(messages.poll(1, TimeUnit.MINUTES), "Waited a minute for " + text);
        }
    }

    @Override
    public void close() {
        socket.abort();
    }
}
