package dev.tickhost.api.live;

import dev.tickhost.protocol.live.Frame;
import dev.tickhost.protocol.live.LiveCodec;
import dev.tickhost.protocol.live.LiveMessage;
import dev.tickhost.protocol.live.SceneItem;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;

/** The runner's end of the live link, on a loopback port of its own. */
final class ScriptedLink implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    private final ServerSocket server;
    private Socket socket = new Socket();

    ScriptedLink() {
        try {
            server = new ServerSocket(0, 8, InetAddress.ofLiteral("127.0.0.1"));
            server.setSoTimeout(PATIENCE_MILLIS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int port() {
        return server.getLocalPort();
    }

    /** Drops any present connection, waits for a node to dial, and gives its first message. */
    LiveMessage accept() throws IOException {
        socket.close();
        socket = server.accept();
        socket.setSoTimeout(PATIENCE_MILLIS);
        return next();
    }

    LiveMessage next() throws IOException {
        return LiveCodec.read(new DataInputStream(socket.getInputStream()));
    }

    void draw(long tick, SceneItem... items) throws IOException {
        send(new Frame(tick, tick == 0, List.of(items), List.of()));
    }

    void send(LiveMessage message) throws IOException {
        var out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        LiveCodec.write(out, message);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        socket.close();
        server.close();
    }
}
