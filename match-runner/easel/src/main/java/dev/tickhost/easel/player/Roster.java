package dev.tickhost.easel.player;

import dev.tickhost.easel.argument.Require;
import dev.tickhost.easel.hook.Hook;
import dev.tickhost.easel.hook.Inbox;
import dev.tickhost.engine.api.ScriptException;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.match.Standing;
import dev.tickhost.engine.match.StateHasher;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who is in the match, how they stand, and whether the game is over. */
public final class Roster {
    private final Inbox inbox;
    private final Map<String, Seat> byUser = new LinkedHashMap<>();

    /** Keeps a leaver to the end of the tick, since the script hears of the leaving only in its input phase. */
    private final Map<Long, Seat> byNumber = new HashMap<>();

    private long nextNumber;
    private boolean changed;
    private boolean concluded;
    private @Nullable Seat winner;

    public Roster(Inbox inbox) {
        this.inbox = inbox;
    }

    /** Null if the user is here already. */
    public @Nullable Seat join(String user, String name, boolean simulated) {
        if (byUser.containsKey(user)) {
            return null;
        }
        Seat seat = new Seat(nextNumber++, user, name);
        byUser.put(user, seat);
        byNumber.put(seat.number(), seat);
        changed = true;
        inbox.add(Hook.PLAYER_JOINED, (double) seat.number(), user, name, simulated);
        return seat;
    }

    public void leave(String user) {
        Seat seat = byUser.remove(user);
        if (seat == null) {
            return;
        }
        changed = true;
        seat.heldKeys.forEach(key -> inbox.add(Hook.BUTTON_UP, (double) seat.number(), key));
        inbox.add(Hook.BEFORE_PLAYER_LEAVE, (double) seat.number());
    }

    public void endTick() {
        if (changed) {
            changed = false;
            byNumber.clear();
            for (Seat seat : byUser.values()) {
                seat.introduced = true;
                byNumber.put(seat.number(), seat);
            }
        }
    }

    /** In order of joining. */
    public Collection<Seat> seats() {
        return byUser.values();
    }

    public @Nullable Seat find(long number) {
        return byNumber.get(number);
    }

    @Nullable
    Seat find(String user) {
        return byUser.get(user);
    }

    /** The seat that a script names. */
    public Seat require(double number) {
        Seat seat = find((long) number);
        if (seat == null) {
            throw new ScriptException("ReferenceError", "That player has left");
        }
        return seat;
    }

    @ScriptFunction
    void setScore(double seat, double score) {
        require(seat).score = Require.number("score", score);
    }

    /** A negative seat means no winner. */
    @ScriptFunction
    void concludeGame(double seat) {
        winner = seat < 0 ? null : require(seat);
        concluded = true;
    }

    public boolean concluded() {
        return concluded;
    }

    public Standing standing() {
        Map<String, Double> scores = new LinkedHashMap<>();
        for (Seat seat : byUser.values()) {
            if (seat.score != 0) {
                scores.put(seat.user(), seat.score);
            }
        }
        if (winner != null) {
            scores.put(winner.user(), winner.score);
        }
        return new Standing(winner == null ? null : winner.user(), scores, byUser.size());
    }

    public void hashState(StateHasher hasher) {
        for (Seat seat : byUser.values()) {
            hasher.add(seat.user());
            hasher.add(seat.score);
            hasher.add(seat.pointerX);
            hasher.add(seat.pointerY);
            seat.heldKeys.forEach(hasher::add);
        }
    }
}
