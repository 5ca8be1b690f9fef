package dev.tickhost.protocol.live;

import java.util.List;

/** Something a real player does. platform-api has validated it and limited its rate. */
public sealed interface PlayerInput extends LiveMessage {
    /** The player's lasting identity, which audiences and leaderboards use too. */
    String user();

    record Join(String user, String playerName) implements PlayerInput {}

    /** From a runner, it tells a node that the user has joined through another. */
    record Leave(String user) implements PlayerInput {}

    /** A key, a pointer move, a shot or a button press: the profile gives the names their meaning. */
    record Action(String user, String name, List<Double> numbers, String text) implements PlayerInput {}
}
