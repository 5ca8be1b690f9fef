package dev.tickhost.protocol;

import java.util.Objects;

/** A piece of a match's recording. The file is the chunks joined in the order of their index, which starts at 0. */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
public record RecordingChunk(int index, byte[] bytes) {
    public RecordingChunk {
        Objects.requireNonNull(bytes, "bytes");
    }
}
