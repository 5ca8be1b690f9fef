package dev.tickhost.portal.space;

import dev.tickhost.engine.api.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A ground surface for a map that carries none, drawn through the points that must stand on it. Points that lie above
 * one another, as a lobby under the hills does, belong to separate levels.
 */
public final class Ground {
    private static final double LEVEL_GAP_METRES = 8;
    private static final int MAX_SAMPLES = 1_000;

    /** The surface is a guess, so one who is this far below it still counts as standing on it. */
    private static final double SINK_METRES = 6;

    private final List<Level> levels = new ArrayList<>();
    private final Bounds extent;

    /** @param points where soldiers are known to stand; one at least */
    public Ground(List<Vec3> points) {
        List<Vec3> samples = new ArrayList<>();
        for (int i = 0; i < points.size(); i += Math.ceilDiv(points.size(), MAX_SAMPLES)) {
            samples.add(points.get(i));
        }
        samples.sort(Comparator.comparingDouble(Vec3::y));
        int start = 0;
        for (int i = 1; i <= samples.size(); i++) {
            if (i == samples.size() || startsLevel(samples, start, i)) {
                levels.add(new Level(samples.subList(start, i)));
                start = i;
            }
        }
        Level widest = levels.getFirst();
        for (Level level : levels) {
            if (area(level) >= area(widest)) {
                widest = level;
            }
        }
        widest.makeEndless();
        levels.getFirst().makeEndless();
        extent = Bounds.of(samples).grownBy(20);
    }

    /** A gap in height makes a new level only if it is too steep to be a hillside. */
    private static boolean startsLevel(List<Vec3> samples, int start, int index) {
        if (samples.get(index).y() - samples.get(index - 1).y() <= LEVEL_GAP_METRES) {
            return false;
        }
        for (int high = index; high < samples.size(); high++) {
            Vec3 upper = samples.get(high);
            if (high > index && upper.y() - samples.get(high - 1).y() > LEVEL_GAP_METRES) {
                break;
            }
            for (Vec3 lower : samples.subList(start, index)) {
                if (upper.y() - lower.y() > Vectors.length(upper.x() - lower.x(), 0, upper.z() - lower.z())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double area(Level level) {
        return level.extent().width() * level.extent().depth();
    }

    /** The part of the map where things happen. */
    public Bounds extent() {
        return extent;
    }

    /** The height of the level that something at this point stands on, or would land on. */
    public double heightUnder(double x, double y, double z) {
        for (int i = levels.size() - 1; i > 0; i--) {
            Level level = levels.get(i);
            if (level.covers(x, z)) {
                double height = level.heightAt(x, z);
                // Nearer to this level than to the one below counts too, for a basement or a guess that is too high.
                if (y >= height - SINK_METRES
                        || height - y < (height - levels.get(i - 1).heightAt(x, z)) / 3) {
                    return height;
                }
            }
        }
        return levels.getFirst().heightAt(x, z);
    }

    public void stop(Ray ray) {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).stop(ray);
        }
    }
}
