package dev.tickhost.protocol;

/** A piece of a match's recording. The file is the chunks joined in the order of their index, which starts at 0. */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
public record RecordingChunk(int index, byte[] bytes) {}
