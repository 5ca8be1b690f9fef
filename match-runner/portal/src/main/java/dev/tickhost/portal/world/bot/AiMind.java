package dev.tickhost.portal.world.bot;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.world.soldier.Controls;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Slot;
import dev.tickhost.portal.world.soldier.Stance;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An AI soldier: it follows the script's latest order, and shoots at what it sees unless told not to. */
final class AiMind extends Mind {
    private static final int MAX_HELD_INPUTS = 3;

    /** Null for one of the game's own bots, which takes no orders. */
    final @Nullable AiSpawner spawner;

    boolean shoots = true;
    boolean targets = true;
    double pace = 1;
    boolean sprints;
    Stance stance = Stance.STAND;

    @Nullable
    Player chosenTarget;

    @Nullable
    Vec3 focus;

    boolean firesAtFocus;

    /** The gadget that it has been told to use, and on what: a point or a player. */
    String gadget = "";

    @Nullable
    Supplier<Vec3> gadgetTarget;

    private AiOrder order;

    /** Members of {@code AiInput}, with the time at which each is let go. */
    private final Map<String, Double> heldInputs = new LinkedHashMap<>();

    AiMind(Senses senses, Player me, @Nullable AiSpawner spawner) {
        super(senses, me);
        this.spawner = spawner;
        this.order = spawner == null ? AiOrder.BATTLEFIELD : AiOrder.IDLE;
    }

    void give(AiOrder next) {
        if (!next.equals(order)) {
            order = next;
            campaigner.forget();
            me.controls().stop();
            wake();
        }
    }

    void hold(String input, double seconds) {
        heldInputs.put(input, senses.world().now() + seconds);
        if (heldInputs.size() > MAX_HELD_INPUTS) {
            heldInputs.remove(heldInputs.keySet().iterator().next());
        }
        wake();
    }

    void report(Handler event) {
        senses.world().raiseAfterPostUpdate(event, me.handle());
    }

    /** Ends an order with an event. Returns false, for the order to pass on. */
    boolean finish(Handler event) {
        me.controls().stop();
        report(event);
        return false;
    }

    @Override
    void think(double now) {
        if (!me.isAlive() || !me.isAnnounced()) {
            if (spawner == null && me.secondsInLife() >= THINK_SECONDS) {
                deploySomewhere();
            }
            return;
        }
        Controls controls = me.controls();
        controls.setPace(pace);
        controls.sprint(sprints);
        controls.takeStance(stance);
        heldInputs.values().removeIf(until -> !(now <= until));
        aim(now, controls);
        if (!order.follow(this, now)) {
            order = AiOrder.IDLE;
        }
        if (!fighter.isEngaged() && focus != null) {
            controls.aimAt(focus.x(), focus.y(), focus.z());
        }
        heldInputs.keySet().forEach(input -> press(input, controls));
    }

    private void aim(double now, Controls controls) {
        Slot gadgetSlot = gadgetTarget == null ? null : me.inventory().slotOf(gadget);
        if (gadgetTarget != null && gadgetSlot != null) {
            fighter.ceaseFire();
            Vec3 point = gadgetTarget.get();
            controls.select(gadgetSlot);
            controls.aimAt(point.x(), point.y(), point.z());
            controls.fire(true);
            return;
        }
        boolean forced = heldInputs.containsKey("FireWeapon");
        if (targets) {
            fighter.lookRound(now, chosenTarget);
        } else {
            fighter.ceaseFire();
        }
        if (shoots || forced) {
            fighter.mayFire(now);
        } else {
            fighter.holdFire();
        }
        if (!fighter.isEngaged()) {
            controls.fire(forced || (shoots && firesAtFocus));
        }
    }

    private void press(String input, Controls controls) {
        switch (input) {
            case "Crouch" -> controls.takeStance(Stance.CROUCH);
            case "Prone" -> controls.takeStance(Stance.PRONE);
            case "Jump" -> controls.jump();
            case "Reload" -> controls.reload();
            case "Sprint" -> controls.sprint(true);
            case "Interact" -> senses.interactions().interact(me);
            case "SelectPrimary" -> controls.select(Slot.PRIMARY);
            case "SelectSecondary" -> controls.select(Slot.SECONDARY);
            case "SelectThrowable" -> controls.select(Slot.THROWABLE);
            case "SelectCharacterGadget" -> controls.select(Slot.CLASS_GADGET);
            case "SelectOpenGadget" -> controls.select(Slot.GADGET_ONE);
            case "Strafe" ->
                controls.goTo(
                        me.x() + controls.facing().z(),
                        Double.NaN,
                        me.z() - controls.facing().x());
            default -> {
                // FireWeapon is part of aiming, and an input from a newer SDK has no button here.
            }
        }
    }
}
