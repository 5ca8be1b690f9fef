package dev.tickhost.engine.input;

import java.util.List;

/** What a match asks of the leaderboard store. Requests take effect in the order that they were made. */
public sealed interface StoreRequest {
    /** How a written value meets the stored one. Where there is none yet, it is stored as it is. */
    enum Mode {
        ADD,
        SET,
        MAX;

        public double apply(double stored, double value) {
            return switch (this) {
                case ADD -> stored + value;
                case SET -> value;
                case MAX -> Math.max(stored, value);
            };
        }
    }

    /** Changes one of a player's named values. */
    record Write(String user, String name, String field, double value, Mode mode) implements StoreRequest {}

    /** Asks for the best rows, high to low by the first field, with later fields breaking ties. */
    record Fetch(long requestId, List<String> fields, int limit) implements StoreRequest {}
}
