package dev.tickhost.engine.input;

import java.util.List;

/** What a match asks of the leaderboard store. Requests take effect in the order that they were made. */
public sealed interface StoreRequest {
    /** Adds to one of a player's named values, which starts at 0, or overwrites it. */
    record Write(String user, String name, String field, double value, boolean overwrite) implements StoreRequest {}

    /** Asks for the best rows, high to low by the first field, with later fields breaking ties. */
    record Fetch(long requestId, List<String> fields, int limit) implements StoreRequest {}
}
