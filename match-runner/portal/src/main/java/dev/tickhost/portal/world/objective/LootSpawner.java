package dev.tickhost.portal.world.objective;

import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.soldier.Player;
import java.util.ArrayDeque;
import java.util.Deque;

/** A heap of things to pick up, newest on top. */
public final class LootSpawner extends Objective {
    private static final int MAX_ITEMS = 8;

    private final Deque<EnumMember> loot = new ArrayDeque<>();

    public LootSpawner(WorldContext world, Handle handle, Placement placement) {
        super(world, handle, placement);
    }

    void drop(EnumMember item) {
        if (loot.size() == MAX_ITEMS) {
            loot.removeLast();
        }
        loot.push(item);
    }

    void clear() {
        loot.clear();
    }

    @Override
    public double appealTo(Player player) {
        return loot.isEmpty() ? 0 : 1;
    }

    @Override
    public boolean isUsableBy(Player player) {
        return !loot.isEmpty();
    }

    @Override
    public void use(Player player) {
        player.inventory().receive(loot.pop());
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this)
                .with(0, !loot.isEmpty(), loot.isEmpty() ? "" : loot.getFirst().name());
    }
}
