package dev.tickhost.easel.leaderboard;

import dev.tickhost.easel.player.Seat;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.input.StoreRequest.Mode;
import java.util.function.Consumer;

/** Any run of writes to one value comes to a single overwrite, or to an addition followed by a floor. */
final class PendingWrite {
    private final Seat player;
    private final String field;
    private boolean overwrites;
    private boolean adds;
    private double amount;
    private double floor = Double.NEGATIVE_INFINITY;

    PendingWrite(Seat player, String field) {
        this.player = player;
        this.field = field;
    }

    void apply(Mode mode, double value) {
        switch (mode) {
            case SET -> {
                overwrites = true;
                amount = value;
                floor = Double.NEGATIVE_INFINITY;
            }
            case ADD -> {
                adds = true;
                amount += value;
                floor += value;
            }
            case MAX -> floor = Math.max(floor, value);
        }
    }

    void sendTo(Consumer<StoreRequest> store) {
        if (overwrites) {
            store.accept(write(Mode.SET, Math.max(amount, floor)));
            return;
        }
        if (adds) {
            store.accept(write(Mode.ADD, amount));
        }
        if (floor > Double.NEGATIVE_INFINITY) {
            store.accept(write(Mode.MAX, floor));
        }
    }

    private StoreRequest write(Mode mode, double value) {
        return new StoreRequest.Write(player.user(), player.name(), field, value, mode);
    }
}
