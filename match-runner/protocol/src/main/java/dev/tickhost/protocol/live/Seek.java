package dev.tickhost.protocol.live;

/**
 * Where a replay's viewer wants it. Getting the same one twice running changes nothing, so a viewer may repeat it until
 * a {@link ReplayPosition} answers.
 *
 * @param id the viewer's own number for it
 * @param tick the tick to show, or {@link #STAY}
 * @param playing whether to go on from there at the match's own pace
 */
public record Seek(int id, long tick, boolean playing) implements LiveMessage {
    /** Pauses or resumes wherever the replay stands, which is a little ahead of what its viewer has seen. */
    public static final long STAY = -1;
}
