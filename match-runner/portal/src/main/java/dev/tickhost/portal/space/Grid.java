package dev.tickhost.portal.space;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index over the ground plane. Its cells wrap around, so it has a fixed size wherever a map lies; the price
 * is that a query may also offer things from a kilometre away, which the caller's exact test rejects.
 */
public final class Grid<T> {
    private static final double CELL_METRES = 16;
    private static final int SIDE = 64;
    private static final int MAX_SPAN_CELLS = 16;

    private final List<@Nullable List<T>> cells = new ArrayList<>();
    private final List<T> large = new ArrayList<>();

    public void add(T item, Bounds bounds) {
        if (isLarge(bounds)) {
            large.add(item);
            return;
        }
        while (cells.size() < SIDE * SIDE) {
            cells.add(null);
        }
        for (int x = cell(bounds.minX()); x <= cell(bounds.maxX()); x++) {
            for (int z = cell(bounds.minZ()); z <= cell(bounds.maxZ()); z++) {
                List<T> items = cells.get(index(x, z));
                if (items == null) {
                    items = new ArrayList<>(2);
                    cells.set(index(x, z), items);
                }
                items.add(item);
            }
        }
    }

    /** Takes out an item, given the bounds that it was added with. */
    public void remove(T item, Bounds bounds) {
        if (isLarge(bounds)) {
            takeOut(large, item);
            return;
        }
        for (int x = cell(bounds.minX()); x <= cell(bounds.maxX()); x++) {
            for (int z = cell(bounds.minZ()); z <= cell(bounds.maxZ()); z++) {
                takeOut(itemsIn(x, z), item);
            }
        }
    }

    /** Scripts park thousands of spare objects on one spot, and take the oldest or the newest. */
    private static <T> void takeOut(List<T> items, T item) {
        for (int first = 0, last = items.size() - 1; first <= last; first++, last--) {
            if (items.get(last).equals(item) || items.get(first).equals(item)) {
                items.remove(items.get(last).equals(item) ? last : first);
                return;
            }
        }
    }

    public void move(T item, Bounds from, Bounds to) {
        if (cell(from.minX()) != cell(to.minX())
                || cell(from.maxX()) != cell(to.maxX())
                || cell(from.minZ()) != cell(to.minZ())
                || cell(from.maxZ()) != cell(to.maxZ())) {
            remove(item, from);
            add(item, to);
        }
    }

    /** The items that may cover a point, apart from {@link #large()}. The list is the grid's own: only read it. */
    public List<T> near(double x, double z) {
        return itemsIn(cell(x), cell(z));
    }

    /** The items too wide to file under cells, which every query must also consider. */
    public List<T> large() {
        return large;
    }

    /** Offers the items along a ray, nearest cells first, and stops once the ray has been cut short of the next. */
    public void trace(Ray ray, BiConsumer<T, Ray> test) {
        offer(large, ray, test);
        if (cells.isEmpty()) {
            return;
        }
        int x = cell(ray.x);
        int z = cell(ray.z);
        double nextX = distanceToEdge(ray.x, ray.dx);
        double nextZ = distanceToEdge(ray.z, ray.dz);
        while (true) {
            offer(itemsIn(x, z), ray, test);
            if (!(Math.min(nextX, nextZ) <= ray.length)) {
                return;
            } else if (nextX < nextZ) {
                x += ray.dx > 0 ? 1 : -1;
                nextX += CELL_METRES / Math.abs(ray.dx);
            } else {
                z += ray.dz > 0 ? 1 : -1;
                nextZ += CELL_METRES / Math.abs(ray.dz);
            }
        }
    }

    private void offer(List<T> items, Ray ray, BiConsumer<T, Ray> test) {
        for (int i = 0; i < items.size(); i++) {
            test.accept(items.get(i), ray);
        }
    }

    private List<T> itemsIn(int x, int z) {
        List<T> items = cells.isEmpty() ? null : cells.get(index(x, z));
        return items == null ? List.of() : items;
    }

    private static double distanceToEdge(double from, double direction) {
        if (direction == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return ((cell(from) + (direction > 0 ? 1 : 0)) * CELL_METRES - from) / direction;
    }

    private static boolean isLarge(Bounds bounds) {
        return (long) cell(bounds.maxX()) - cell(bounds.minX()) >= MAX_SPAN_CELLS
                || (long) cell(bounds.maxZ()) - cell(bounds.minZ()) >= MAX_SPAN_CELLS;
    }

    private static int cell(double metres) {
        return (int) Math.floor(metres / CELL_METRES);
    }

    private static int index(int x, int z) {
        return (x & (SIDE - 1)) * SIDE + (z & (SIDE - 1));
    }
}
