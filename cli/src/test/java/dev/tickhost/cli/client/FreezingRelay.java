package dev.tickhost.cli.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;

/** Passes connections on to a port on loopback. A frozen one stays open and carries nothing, as to a paused server. */
final class FreezingRelay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
    private final AtomicInteger connections = new AtomicInteger();
    private volatile int frozen;

    FreezingRelay(int port) throws IOException {
        Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    Socket client = listener.accept();
                    var server = new Socket(InetAddress.getLoopbackAddress(), port);
                    int number = connections.incrementAndGet();
                    Thread.ofVirtual().start(() -> pass(client, server, number));
                    Thread.ofVirtual().start(() -> pass(server, client, number));
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    int connections() {
        return connections.get();
    }

    /** Freezes only the newest, so that the connections which a client keeps for REST calls still work. */
    void freezeNewestConnection() {
        frozen = connections.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void pass(Socket from, Socket to, int number) {
        byte[] buffer = new byte[8192];
        try (from;
                to) {
            for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
                if (number != frozen) {
                    to.getOutputStream().write(buffer, 0, count);
                }
            }
        } catch (IOException closed) {
            // One side has gone.
        }
    }
}
