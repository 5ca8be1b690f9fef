package dev.tickhost.portal.world.bot;

import dev.tickhost.portal.ui.Buttons;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.soldier.Controls;
import dev.tickhost.portal.world.soldier.Life;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Slot;
import dev.tickhost.portal.world.soldier.Stance;
import java.util.List;

/** Stands in for a real player: deploys, plays the objective, fights, fiddles with gadgets and presses buttons. */
final class SimulatedMind extends Mind {
    private static final double SCRIPTED_PAUSE_SECONDS = 20;

    private final boolean idle;
    private boolean hasDeployed;
    private double pausedUntil;
    private double pressesAt;
    private double patienceSeconds;
    private boolean gadgetOut;

    SimulatedMind(Senses senses, Player me, boolean idle) {
        super(senses, me);
        this.idle = idle;
        this.pressesAt = senses.world().now() + senses.between(2, 6);
    }

    /** Makes way for a scripted input, which its own next thought would undo. */
    void yieldTo(String action, double now) {
        if (now >= pausedUntil && !idle) {
            fighter.ceaseFire();
            campaigner.forget();
            me.controls().stop();
        }
        pausedUntil = switch (action) {
            case "hold" -> Double.POSITIVE_INFINITY;
            case "resume" -> 0;
            default -> Math.max(pausedUntil, now + SCRIPTED_PAUSE_SECONDS);
        };
    }

    @Override
    void think(double now) {
        hasDeployed |= me.life() != Life.UNDEPLOYED;
        if (idle || now < pausedUntil || senses.interactions().isWalkingUp(me)) {
            if (!hasDeployed && me.secondsInLife() > 0) {
                senses.interactions().deploy(me, Handle.NO_ID);
            }
            return;
        }
        pressButtons(now);
        switch (me.life()) {
            case UNDEPLOYED -> {
                if (me.secondsInLife() >= THINK_SECONDS) {
                    deploySomewhere();
                }
            }
            case ALIVE -> play(now);
            case DOWN -> {
                if (me.secondsInLife() >= patienceSeconds && !me.isBeingRevived()) {
                    senses.interactions().redeploy(me);
                }
            }
            case DEAD -> {
                // There is nothing to do until the deploy screen comes up.
            }
        }
    }

    private void play(double now) {
        patienceSeconds = senses.between(1, 6);
        if (gadgetOut) {
            putGadgetAway();
        }
        if (me.controls().isBusy()
                || campaigner.hasHandsFull()
                || (campaigner.isOnAMission() && !fighter.isEngaged() && senses.chance(0.95))) {
            fighter.ceaseFire();
        } else {
            fighter.lookRound(now, null);
        }
        campaigner.think(now, fighter);
        Controls controls = me.controls();
        controls.zoom(fighter.isEngaged() && !controls.isTravelling());
        if (controls.isTravelling()) {
            controls.takeStance(Stance.STAND);
        }
        if (senses.chance(0.02)) {
            fidget(controls);
        }
    }

    /** The small things that people do, which scripts watch for. */
    private void fidget(Controls controls) {
        Slot gadget = me.inventory().slotOf("Misc_PortalGadget");
        if (gadget != null && !fighter.isEngaged()) {
            controls.select(gadget);
            controls.zoom(true);
            controls.toggleLaser();
            controls.fire(true);
            gadgetOut = true;
        } else if (!controls.isTravelling()) {
            controls.takeStance(senses.chance(0.8) ? Stance.CROUCH : Stance.PRONE);
        } else if (senses.chance(0.3)) {
            controls.jump();
        } else if (!fighter.isEngaged()) {
            controls.reload();
        }
    }

    private void putGadgetAway() {
        gadgetOut = false;
        me.controls().fire(false);
        me.controls().zoom(false);
    }

    private void pressButtons(double now) {
        Buttons buttons = senses.interactions().buttons();
        if (now < pressesAt) {
            return;
        }
        pressesAt = now + senses.between(1.5, 4);
        if (buttons.hasCursor(me.handle()) || me.life() == Life.UNDEPLOYED) {
            List<Integer> shown = buttons.shownTo(me.handle());
            if (!shown.isEmpty()) {
                buttons.press(me.handle(), shown.get(senses.random().nextInt(shown.size())));
            }
        }
    }
}
