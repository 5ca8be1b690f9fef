package dev.tickhost.engine.recording;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchConfig;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Writes a match's recording as it runs. A listener passes on {@code applied} and {@code ticked}; the chunks that {@link
 * #drain} gives, joined in order, are the recording, and so is any prefix of them.
 */
public final class Recorder {
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(buffer);

    private interface Entry {
        void write() throws IOException;
    }

    /** The version is the package's content address; the map is its name there, or empty for the default. */
    public Recorder(String version, String map, MatchConfig config) {
        append(() -> Recording.writeHeader(out, version, map, config));
    }

    public void applied(long tick, MatchInput input) {
        append(() -> {
            out.writeByte(Recording.INPUT);
            out.writeLong(tick);
            InputCodec.write(out, input);
        });
    }

    /** Notes the state hash once a second and at the end, which lets a replay find where it first differs. */
    public void ticked(Match match) {
        long tick = match.clock().tick();
        if (tick % match.clock().rate() == 0 || match.ended()) {
            append(() -> {
                out.writeByte(Recording.CHECKPOINT);
                out.writeLong(tick);
                out.writeLong(match.stateHash());
            });
        }
    }

    /** The bytes since the last call. Any thread may ask. */
    public synchronized byte[] drain() {
        byte[] chunk = buffer.toByteArray();
        buffer.reset();
        return chunk;
    }

    private synchronized void append(Entry entry) {
        try {
            entry.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
