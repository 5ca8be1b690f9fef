package dev.tickhost.easel.player;

import java.util.LinkedHashSet;
import java.util.Set;

/** One stay of a player in a match. Someone who leaves and comes back gets a new seat. */
public final class Seat {
    final Set<String> heldKeys = new LinkedHashSet<>();
    double pointerX = Double.NaN;
    double pointerY = Double.NaN;
    boolean pointerMoved;
    double score;

    /** Whether the script has had its input phase since this player joined. */
    boolean introduced;

    private final long number;
    private final String user;
    private final String name;
    private final Set<String> audience;

    Seat(long number, String user, String name) {
        this.number = number;
        this.user = user;
        this.name = name;
        audience = Set.of(user);
    }

    public long number() {
        return number;
    }

    public String user() {
        return user;
    }

    public String name() {
        return name;
    }

    /** This player alone, as a scene wants it. */
    public Set<String> audience() {
        return audience;
    }
}
