package dev.tickhost.portal.world.soldier;

/** Something that takes a soldier a few seconds of standing by it, such as a revive or arming an objective. */
public interface Task {
    double seconds();

    /** Asked every tick. A task that can no longer be done is dropped. */
    boolean continues(Player worker);

    void complete(Player worker);

    default void abandoned(Player worker) {}

    default boolean isRevive() {
        return false;
    }
}
