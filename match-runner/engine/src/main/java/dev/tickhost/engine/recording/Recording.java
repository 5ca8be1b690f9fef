package dev.tickhost.engine.recording;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.match.MatchConfig;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A recording, read back.
 *
 * @param checkpoints state hashes by tick
 */
public record Recording(
        String version, String map, MatchConfig config, List<Stamped> inputs, NavigableMap<Long, Long> checkpoints) {
    static final int INPUT = 1;
    static final int CHECKPOINT = 2;

    private static final int MAGIC = 0x54485243; // "THRC"
    private static final int FORMAT_VERSION = 1;

    /** An input with the tick in which it took effect. */
    public record Stamped(long tick, MatchInput input) {}

    /** Throws with a message that names what is wrong with the bytes. */
    public static Recording read(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            Recording recording = readHeader(in);
            for (int tag = in.read(); tag >= 0; tag = in.read()) {
                switch (tag) {
                    case INPUT -> recording.inputs.add(new Stamped(in.readLong(), InputCodec.read(in)));
                    case CHECKPOINT -> recording.checkpoints.put(in.readLong(), in.readLong());
                    default -> throw new IOException("the recording has an entry of unknown kind " + tag);
                }
            }
            return recording;
        } catch (EOFException e) {
            throw new IOException("the recording is cut short", e);
        }
    }

    static void writeHeader(DataOutput out, String version, String map, MatchConfig config) throws IOException {
        out.writeInt(MAGIC);
        out.writeShort(FORMAT_VERSION);
        out.writeUTF(version);
        out.writeUTF(map);
        out.writeLong(config.seed());
        out.writeByte(config.tickRate());
        out.writeBoolean(config.granted());
        out.writeInt(config.simulatedPlayers());
        out.writeBoolean(config.idle());
        out.writeBoolean(config.churn());
        out.writeLong(config.budgets().bucketMillis());
        out.writeInt(config.budgets().allowancePercent());
        out.writeLong(config.budgets().loadMillis());
        out.writeLong(config.budgets().memoryBytes());
        out.writeLong(config.maxSeconds());
    }

    private static Recording readHeader(DataInput in) throws IOException {
        if (in.readInt() != MAGIC) {
            throw new IOException("this is not a Tickhost recording");
        }
        int format = in.readUnsignedShort();
        if (format != FORMAT_VERSION) {
            throw new IOException("the recording has format version " + format + ", which needs a newer Tickhost");
        }
        String version = in.readUTF();
        String map = in.readUTF();
        MatchConfig config = new MatchConfig(
                in.readLong(),
                in.readByte(),
                in.readBoolean(),
                in.readInt(),
                in.readBoolean(),
                in.readBoolean(),
                new Budgets(in.readLong(), in.readInt(), in.readLong(), in.readLong()),
                in.readLong());
        return new Recording(version, map, config, new ArrayList<>(), new TreeMap<>());
    }
}
