package dev.tickhost.easel.player;

import java.util.Map;

/** What a player has in front of them. */
public interface Display {
    /** A rectangle of the world, by its centre. */
    record Area(double x, double y, double width, double height) {}

    Area areaShownTo(Seat seat);

    /** The sprite number of each button that this player can press, by its key in the scene. */
    Map<String, Long> buttonsShownTo(Seat seat);
}
