package dev.tickhost.easel.player;

import dev.tickhost.engine.input.MatchInput;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Someone who knows nothing of the game: they sweep the pointer about, hold keys for a while, and try the buttons. */
final class SimulatedPlayer {
    private static final int MAX_HELD_KEYS = 3;
    private static final double POINTER_EASING = 0.08;

    // The mean number of ticks between one of these and the next.
    private static final int NEW_TARGET_TICKS = 50;
    private static final int KEY_DOWN_TICKS = 12;
    private static final int KEY_UP_TICKS = 20;
    private static final int PRESS_TICKS = 120;

    private final Seat seat;
    private final SplittableRandom random;

    // As shares of the view, from its centre.
    private double x;
    private double y;
    private double targetX;
    private double targetY;

    SimulatedPlayer(Seat seat, SplittableRandom random) {
        this.seat = seat;
        this.random = random;
        chooseTarget();
    }

    String user() {
        return seat.user();
    }

    void act(Display display, List<String> keys, Consumer<MatchInput> inputs) {
        if (onceIn(NEW_TARGET_TICKS)) {
            chooseTarget();
        }
        x += (targetX - x) * POINTER_EASING;
        y += (targetY - y) * POINTER_EASING;
        Display.Area area = display.areaShownTo(seat);
        List<Double> pointer = List.of(area.x() + x * area.width(), area.y() + y * area.height());
        inputs.accept(new MatchInput.Action(user(), "pointer", pointer, ""));

        if (onceIn(KEY_UP_TICKS)) {
            sendOneOf(new ArrayList<>(seat.heldKeys), "buttonUp", inputs);
        }
        if (seat.heldKeys.size() < MAX_HELD_KEYS && onceIn(KEY_DOWN_TICKS)) {
            sendOneOf(keys, "buttonDown", inputs);
        }
        if (onceIn(PRESS_TICKS)) {
            sendOneOf(new ArrayList<>(display.buttonsShownTo(seat).keySet()), "press", inputs);
        }
    }

    private void chooseTarget() {
        targetX = random.nextDouble(-0.5, 0.5);
        targetY = random.nextDouble(-0.5, 0.5);
    }

    private boolean onceIn(int ticks) {
        return random.nextInt(ticks) == 0;
    }

    private void sendOneOf(List<String> choices, String action, Consumer<MatchInput> inputs) {
        if (!choices.isEmpty()) {
            inputs.accept(
                    new MatchInput.Action(user(), action, List.of(), choices.get(random.nextInt(choices.size()))));
        }
    }
}
