package dev.tickhost.protocol.live;

import java.util.UUID;

/** Anything that travels on the live link. */
public sealed interface LiveMessage permits LiveMessage.Attach, Frame, PlayerInput, Seek {

    /** Opens a link to one match. {@code liveKey} is the one that the runner registered. */
    record Attach(UUID matchId, String liveKey) implements LiveMessage {}
}
