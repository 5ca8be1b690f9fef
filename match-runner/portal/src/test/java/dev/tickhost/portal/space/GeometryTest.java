package dev.tickhost.portal.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.GameMap;
import dev.tickhost.portal.map.MapFormatException;
import dev.tickhost.portal.map.MapReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private static final List<Vec3> HILLS_OVER_A_LOBBY = List.of(
            new Vec3(-100, 60, 0),
            new Vec3(0, 64, 50),
            new Vec3(100, 90, 0),
            new Vec3(-5, -85, 0),
            new Vec3(5, -85, 0));

    @Test
    void theGroundPassesThroughItsPointsOnEachLevel() {
        Ground ground = new Ground(HILLS_OVER_A_LOBBY);
        for (Vec3 point : HILLS_OVER_A_LOBBY) {
            assertThat(ground.heightUnder(point.x(), point.y(), point.z())).isCloseTo(point.y(), within(0.05));
        }
    }

    @Test
    void aGentleRiseIsOneHillsideAndNotTwoLevels() {
        assertThat(new Ground(HILLS_OVER_A_LOBBY).heightUnder(55, 500, 22)).isBetween(66.0, 88.0);
    }

    @Test
    void aRayMeetsTheLevelBelowItsStart() {
        Ground ground = new Ground(HILLS_OVER_A_LOBBY);
        Ray ray = new Ray();
        ray.reset(0, 200, 50, 0, -1, 0, 1000);
        ground.stop(ray);
        assertThat(ray.endY()).isCloseTo(64, within(0.05));
        ray.reset(0, 0, 50, 0, -1, 0, 1000);
        ground.stop(ray);
        assertThat(ray.end()).isEqualTo(new Vec3(0, -85, 50));
    }

    @Property(tries = 50, seed = "1")
    void theGridFindsWhatTestingEveryBoxWould(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Grid<Box> grid = new Grid<>();
        List<Box> boxes = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Box box = Box.standingOn(
                    somewhere(random, 700),
                    Axes.ofEuler(somewhere(random, 3)),
                    Vectors.ONE.times(i % 50 == 0 ? 300 : 40));
            boxes.add(box);
            grid.add(box, box.bounds());
        }
        Ray indexed = new Ray();
        Ray exhaustive = new Ray();
        for (int i = 0; i < 50; i++) {
            Vec3 from = somewhere(random, 700);
            Vec3 to = somewhere(random, 700).minus(from);
            indexed.reset(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), 3000);
            exhaustive.reset(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), 3000);
            grid.trace(indexed, Box::stop);
            boxes.forEach(box -> box.stop(exhaustive));
            assertThat(indexed.length()).isEqualTo(exhaustive.length());
        }
    }

    @Property(tries = 100, seed = "1")
    void eulerAnglesSurviveATripThroughAxes(@ForAll long seed) {
        Vec3 angles = somewhere(new SplittableRandom(seed), 1.5);
        assertThat(Axes.ofEuler(angles).toEuler().distanceTo(angles)).isLessThan(1e-4);
    }

    @Test
    void aPropsSizeComesFromItsName() {
        assertThat(Box.sizeOfProp("SandBags_01_256x120", new Vec3(2, 1, 1))).isEqualTo(new Vec3(5.12f, 1.2f, 1));
        assertThat(Box.sizeOfProp("Crate_01_A", Vectors.ONE)).isEqualTo(Vectors.ONE);
    }

    @Test
    void theInnerPointOfAHorseshoeIsInsideIt() throws MapFormatException {
        GameMap map = MapReader.read("""
                {"Portal_Dynamic":[{"type":"AreaTrigger","Area":"u"},{"type":"PolygonVolume","id":"u","height":3,"points":[
                {"x":0,"z":0},{"x":9,"z":0},{"x":9,"z":9},{"x":7,"z":9},{"x":7,"z":2},{"x":2,"z":2},{"x":2,"z":9},{"x":0,"z":9}]}]}""".getBytes(StandardCharsets.UTF_8));
        Volume horseshoe =
                Objects.requireNonNull(Volume.linked(map, map.placements().getFirst(), "Area"));
        Vec3 inner = horseshoe.innerPoint(50);
        assertThat(horseshoe.contains(inner.x(), inner.y(), inner.z())).isTrue();
        assertThat(horseshoe.contains(4.5, 1, 4.5)).isFalse();
        assertThat(horseshoe.contains(1, 4, 1)).isFalse();
    }

    /** A point in a wide, shallow slab, like a map. */
    private static Vec3 somewhere(SplittableRandom random, double reach) {
        return Vec3.of(
                random.nextDouble(-reach, reach),
                random.nextDouble(-reach, reach) / 20,
                random.nextDouble(-reach, reach));
    }
}
