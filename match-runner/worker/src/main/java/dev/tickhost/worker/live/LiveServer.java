package dev.tickhost.worker.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickhost.protocol.live.LiveCodec;
import dev.tickhost.protocol.live.LiveMessage;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import jdk.net.ExtendedSocketOptions;

/** Listens for API nodes, and hands each that knows the key to the match that it names. */
public final class LiveServer implements AutoCloseable {
    private static final int BACKLOG = 1024;
    private static final int ATTACH_TIMEOUT_MILLIS = 5000;
    private static final int MAX_ATTACH_BYTES = 256;
    private static final int KEEPALIVE_SECONDS = 5;
    private static final long ACCEPT_RETRY_NANOS = 100_000_000;

    private final ServerSocket listener = new ServerSocket();
    /** A random UUID has 122 bits from a secure source. */
    private final String key = UUID.randomUUID().toString();

    private final Function<UUID, Optional<LiveMatch>> matches;

    public LiveServer(InetSocketAddress address, Function<UUID, Optional<LiveMatch>> matches) throws IOException {
        this.matches = matches;
        listener.bind(address, BACKLOG);
        Thread.ofPlatform().daemon().name("live-accept").start(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    public String key() {
        return key;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket socket = listener.accept();
                Thread.startVirtualThread(() -> serve(socket));
            } catch (IOException closedOrOutOfDescriptors) {
                LockSupport.parkNanos(ACCEPT_RETRY_NANOS);
            }
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            socket.setTcpNoDelay(true);
            // The players of a node that has vanished should leave within a minute, not the kernel's two hours.
            socket.setKeepAlive(true);
            socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, KEEPALIVE_SECONDS);
            socket.setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, KEEPALIVE_SECONDS);
            socket.setSoTimeout(ATTACH_TIMEOUT_MILLIS);
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            if (LiveCodec.read(in, MAX_ATTACH_BYTES) instanceof LiveMessage.Attach(UUID matchId, String offeredKey)
                    && MessageDigest.isEqual(key.getBytes(UTF_8), offeredKey.getBytes(UTF_8))) {
                socket.setSoTimeout(0);
                Optional<LiveMatch> match = matches.apply(matchId);
                if (match.isPresent()) {
                    new Link(socket).serve(match.get(), in);
                }
            }
        } catch (IOException ended) {
            // The node dials again if it still has viewers.
        }
    }
}
