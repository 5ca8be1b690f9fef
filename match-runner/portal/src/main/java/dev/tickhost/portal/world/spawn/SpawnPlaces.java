package dev.tickhost.portal.world.spawn;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Bounds;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.objective.CapturePoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds somewhere for a team to deploy. There is always somewhere, even on a map that forgot to say. */
public final class SpawnPlaces {
    private static final int DEFAULT_POINTS_PER_TEAM = 8;
    private static final double DEFAULT_SPACING_METRES = 3;
    private static final double DEFAULT_INSET_METRES = 25;

    private final WorldContext world;
    private final List<Headquarters> headquarters;
    private final List<CapturePoint> capturePoints;
    private final List<Placement> anySpawnPoints = new ArrayList<>();

    public SpawnPlaces(WorldContext world) {
        this.world = world;
        this.headquarters = world.entities().all(ObjectKind.HQ, Headquarters.class);
        this.capturePoints = world.entities().all(ObjectKind.CAPTURE_POINT, CapturePoint.class);
        for (Placement placement : world.map().placements()) {
            if (placement.type().equals("SpawnPoint")) {
                anySpawnPoints.add(placement);
            }
        }
    }

    /** The two HQs of the default arena. */
    public List<Placement> defaultHeadquarters() {
        List<Placement> bases = new ArrayList<>();
        for (int team = 1; team <= 2; team++) {
            bases.add(Placement.of("HQ_PlayerSpawner", defaultBase(team))
                    .with(Map.of("ObjId", (double) team, "Team", "Team" + team)));
        }
        return bases;
    }

    /** A spawn point at one of the team's bases. */
    Placement atHome(int team) {
        List<Placement> points = basePoints(team);
        return points.isEmpty() ? defaultPoint(team) : anyOf(points);
    }

    /** A spawn point at a capture point, if the team may deploy there. */
    @Nullable
    Placement atCapturePoint(int team, int id) {
        for (CapturePoint point : capturePoints) {
            if (point.id() == id && point.takesDeploysOf(team)) {
                List<Placement> points = world.map().linked(point.placement(), "InfantrySpawnPoints_Team" + team);
                return points.isEmpty() ? null : anyOf(points);
            }
        }
        return null;
    }

    /** One of a spawner's own spawn points, or the spawner itself if it has none. */
    public Placement at(Entity spawner, String linkProperty) {
        List<Placement> points = world.map().linked(spawner.placement(), linkProperty);
        return points.isEmpty() ? spawner.placement().movedTo(spawner.position()) : anyOf(points);
    }

    /** The middle of a team's bases, as its players would think of home. */
    public Vec3 home(int team) {
        List<Placement> points = basePoints(team);
        return points.isEmpty() ? defaultBase(team) : points.getFirst().position();
    }

    private List<Placement> basePoints(int team) {
        List<Placement> open = new ArrayList<>();
        List<Placement> shut = new ArrayList<>();
        for (Headquarters base : headquarters) {
            if (base.team == team) {
                (base.isEnabled() ? open : shut).addAll(base.spawnPoints);
            }
        }
        return !open.isEmpty() ? open : !shut.isEmpty() ? shut : anySpawnPoints;
    }

    private Placement defaultPoint(int team) {
        Vec3 base = defaultBase(team);
        double along = world.random().nextInt(DEFAULT_POINTS_PER_TEAM) - (DEFAULT_POINTS_PER_TEAM - 1) / 2.0;
        return Placement.of(
                "SpawnPoint",
                world.terrain().groundUnder(base.x(), base.y(), base.z() + along * DEFAULT_SPACING_METRES));
    }

    /** The team's HQ if the map has one; else odd teams start in the west and even ones in the east. */
    private Vec3 defaultBase(int team) {
        for (Headquarters base : headquarters) {
            if (base.team == team) {
                return world.terrain().groundUnder(base.x(), base.y(), base.z());
            }
        }
        Bounds extent = world.terrain().extent();
        double reach = Math.max(DEFAULT_INSET_METRES, extent.width() / 2 - DEFAULT_INSET_METRES);
        double x = extent.centreX() + (team % 2 == 1 ? -reach : reach);
        return world.terrain().groundUnder(x, Vectors.WORLD_EDGE_METRES, extent.centreZ());
    }

    private Placement anyOf(List<Placement> points) {
        return points.get(world.random().nextInt(points.size()));
    }
}
