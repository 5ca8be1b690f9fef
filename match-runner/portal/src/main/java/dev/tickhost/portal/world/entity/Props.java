package dev.tickhost.portal.world.entity;

import dev.tickhost.portal.space.Bounds;
import dev.tickhost.portal.space.Grid;
import dev.tickhost.portal.space.Ray;
import java.util.LinkedHashSet;
import java.util.Set;

/** The props that stop rays. One that moves is filed anew only when a ray comes, which in most ticks none does. */
final class Props {
    private final Grid<Prop> grid = new Grid<>();
    private final Set<Prop> moved = new LinkedHashSet<>();

    void add(Prop prop) {
        prop.updateBox();
        grid.add(prop, prop.box().bounds());
    }

    void remove(Prop prop) {
        moved.remove(prop);
        grid.remove(prop, prop.box().bounds());
    }

    void noteMoved(Prop prop) {
        moved.add(prop);
    }

    void stop(Ray ray) {
        if (!moved.isEmpty()) {
            moved.forEach(this::refile);
            moved.clear();
        }
        grid.trace(ray, (prop, along) -> prop.box().stop(along));
    }

    private void refile(Prop prop) {
        Bounds before = prop.box().bounds();
        prop.updateBox();
        grid.move(prop, before, prop.box().bounds());
    }
}
