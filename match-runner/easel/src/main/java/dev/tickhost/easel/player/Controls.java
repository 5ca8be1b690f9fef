package dev.tickhost.easel.player;

import dev.tickhost.easel.argument.Require;
import dev.tickhost.easel.hook.Dispatcher;
import dev.tickhost.easel.hook.Hook;
import dev.tickhost.easel.hook.Inbox;
import dev.tickhost.engine.input.MatchInput;
import java.util.List;
import java.util.regex.Pattern;

/** Turns players' actions into events. Whatever a real keyboard, pointer and screen could not have sent is dropped. */
public final class Controls {
    static final Pattern KEY_CODE = Pattern.compile("[A-Za-z0-9]{1,32}");

    private static final int MAX_HELD_KEYS = 32;

    /** Well inside the world, so that no player can make a script's arithmetic on their pointer go out of range. */
    private static final double MAX_POINTER_COORDINATE = Require.MAX_COORDINATE / 10;

    private final Roster roster;
    private final Display display;
    private final Inbox inbox;

    public Controls(Roster roster, Display display, Inbox inbox) {
        this.roster = roster;
        this.display = display;
        this.inbox = inbox;
    }

    public void accept(MatchInput.Action action) {
        Seat seat = roster.find(action.user());
        if (seat == null) {
            return;
        }
        String text = action.text();
        switch (action.name()) {
            case "pointer" -> movePointer(seat, action.numbers());
            case "buttonDown" -> {
                if (seat.heldKeys.size() < MAX_HELD_KEYS
                        && KEY_CODE.matcher(text).matches()
                        && seat.heldKeys.add(text)) {
                    inbox.add(Hook.BUTTON_DOWN, (double) seat.number(), text);
                }
            }
            case "buttonUp" -> {
                if (seat.heldKeys.remove(text)) {
                    inbox.add(Hook.BUTTON_UP, (double) seat.number(), text);
                }
            }
            case "press" -> {
                Long button = display.buttonsShownTo(seat).get(text);
                if (button != null) {
                    inbox.add(Hook.PRESSED, (double) seat.number(), (double) button);
                }
            }
            default -> {}
        }
    }

    /** Only the latest position counts. A player who joins in this tick is not known yet, so theirs waits for the next. */
    public void deliverPointers(Dispatcher dispatcher) {
        for (Seat seat : roster.seats()) {
            if (seat.pointerMoved && seat.introduced) {
                seat.pointerMoved = false;
                dispatcher.fire(Hook.POINTER, (double) seat.number(), seat.pointerX, seat.pointerY);
            }
        }
    }

    private static void movePointer(Seat seat, List<Double> position) {
        if (position.size() != 2) {
            return;
        }
        double x = position.get(0);
        double y = position.get(1);
        boolean inWorld = Math.abs(x) <= MAX_POINTER_COORDINATE && Math.abs(y) <= MAX_POINTER_COORDINATE;
        if (inWorld && (x != seat.pointerX || y != seat.pointerY)) {
            seat.pointerX = x;
            seat.pointerY = y;
            seat.pointerMoved = true;
        }
    }
}
