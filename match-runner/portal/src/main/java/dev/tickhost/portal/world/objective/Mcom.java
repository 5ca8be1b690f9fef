package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.match.StateHasher;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Task;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A station that attackers arm and defenders defuse. Unless the script says otherwise, team 2 defends. */
public final class Mcom extends Objective {
    private static final double WORK_SECONDS = 4;

    private enum State {
        INTACT,
        ARMED,
        DESTROYED
    }

    int owner = 2;
    double fuseSeconds = 30;
    boolean needsBomb;
    private State state = State.INTACT;
    private int armedBy;
    private double explodesAt;
    private @Nullable Bomb plantedBomb;

    public Mcom(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }

    /** Switching it off disarms it, and switching a destroyed one back on mends it for another round. */
    @Override
    public void setEnabled(boolean enabled) {
        if (enabled != this.enabled && (enabled || state == State.ARMED)) {
            state = State.INTACT;
            releaseBomb(Bomb.State.RESETTING);
        }
        super.setEnabled(enabled);
    }

    @Override
    public void update() {
        if (state == State.ARMED && world.reached(explodesAt)) {
            state = State.DESTROYED;
            world.raise(Handler.ON_MCOM_DESTROYED, handle());
            releaseBomb(Bomb.State.OBJECTIVE_COMPLETED);
        }
    }

    @Override
    public boolean isUsableBy(Player player) {
        return isEnabled()
                && switch (state) {
                    case INTACT -> player.team() != owner && (!needsBomb || Bomb.carriedBy(world, player) != null);
                    case ARMED -> owner == 0 ? player.team() != armedBy : player.team() == owner;
                    case DESTROYED -> false;
                };
    }

    @Override
    public double appealTo(Player player) {
        return isUsableBy(player) ? (needsBomb ? 50 : 8) : state == State.DESTROYED ? 0 : 1;
    }

    @Override
    public void use(Player player) {
        player.controls().begin(new Work(state, state == State.ARMED ? plantedBomb : Bomb.carriedBy(world, player)));
    }

    private void releaseBomb(Bomb.State next) {
        if (plantedBomb != null && plantedBomb.isPlanted()) {
            plantedBomb.become(next);
        }
        plantedBomb = null;
    }

    /** Arming or defusing, which ends if someone else gets there first. */
    private final class Work implements Task {
        private final State from;
        private final @Nullable Bomb bomb;

        Work(State from, @Nullable Bomb bomb) {
            this.from = from;
            this.bomb = needsBomb ? bomb : null;
            moveBomb(from == State.INTACT ? Bomb.State.CARRIED : Bomb.State.PLANTED, busyState());
        }

        @Override
        public double seconds() {
            return WORK_SECONDS;
        }

        @Override
        public boolean continues(Player worker) {
            return state == from && isUsableBy(worker) && isWithin(REACH_METRES, worker);
        }

        @Override
        public void complete(Player worker) {
            if (from == State.ARMED) {
                state = State.INTACT;
                world.raise(Handler.ON_MCOM_DEFUSED, handle());
                releaseBomb(Bomb.State.RESETTING);
                return;
            }
            state = State.ARMED;
            armedBy = worker.team();
            explodesAt = world.now() + fuseSeconds;
            plantedBomb = bomb;
            world.raise(Handler.ON_MCOM_ARMED, handle());
            moveBomb(Bomb.State.PLANTING, Bomb.State.PLANTED);
        }

        @Override
        public void abandoned(Player worker) {
            moveBomb(busyState(), from == State.INTACT ? Bomb.State.CARRIED : Bomb.State.PLANTED);
        }

        private Bomb.State busyState() {
            return from == State.INTACT ? Bomb.State.PLANTING : Bomb.State.DEFUSING;
        }

        private void moveBomb(Bomb.State expected, Bomb.State next) {
            if (bomb != null && bomb.state == expected) {
                bomb.become(next);
            }
        }
    }

    @Override
    public ObjectView view() {
        double burnt = state == State.ARMED && fuseSeconds > 0 ? 1 - (explodesAt - world.now()) / fuseSeconds : 0;
        return ObjectView.of(this)
                .with(owner, enabled, state.name().toLowerCase(Locale.ROOT))
                .withProgress(Math.clamp(burnt, 0, 1), armedBy);
    }

    @Override
    public void hash(StateHasher hasher) {
        super.hash(hasher);
        hasher.add(state.name());
    }
}
