package dev.tickhost.portal.world.vehicle;

import dev.tickhost.portal.map.Placement;
import dev.tickhost.portal.space.Volume;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.ObjectView;
import dev.tickhost.portal.world.entity.VehicleModel;
import dev.tickhost.portal.world.soldier.Player;
import org.jspecify.annotations.Nullable;

/** Makes vehicles or emplacements, replaces its latest one when that is lost, and clears it away if abandoned. */
public final class VehicleSpawner extends Entity {
    private static final double ABANDONED_DAMAGE_PER_SECOND = 100;

    private final Vehicles fleet;
    private final double delayFactor;
    VehicleModel model;
    boolean automatic;
    boolean damagesAbandoned;
    boolean abandonsOutOfCombatArea;
    double respawnSeconds;
    double abandonSeconds;
    double playerRadius;
    double spawnerRadius;
    boolean forced;
    private final boolean respawns;
    private @Nullable Vehicle latest;
    private double lostAt = Double.NaN;
    private double inspectsAt;

    public VehicleSpawner(Vehicles fleet, Handle handle, Placement placement) {
        super(fleet.world, handle, placement);
        this.fleet = fleet;
        model = VehicleModel.named(
                handle.kind() == ObjectKind.EMPLACEMENT_SPAWNER
                        ? placement.text("StationaryEmplacementType", "BGM71TOW")
                        : placement.text("VehicleType", "Abrams"));
        automatic = placement.flag("P_AutoSpawnEnabled", false);
        respawns = !placement.flag("DisableRespawn", false);
        respawnSeconds = placement.number("P_DefaultRespawnTime", 0);
        damagesAbandoned = placement.flag("P_ApplyDamageToAbandonVehicle", false);
        abandonsOutOfCombatArea = placement.flag("P_AbandonVehiclesOutOfCombatArea", false);
        abandonSeconds = placement.number("P_TimeUntilAbandon", 10);
        playerRadius = placement.number("P_KeepAliveAbandonRadius", 50);
        spawnerRadius = placement.number("P_KeepAliveSpawnerRadius", 50);
        delayFactor = world.settings().number("Portal_KitsLimit_VehicleSpawnDelayMultiplier_PerTeam", 0, 1);
    }

    @Override
    public void update() {
        if (forced || (automatic && world.started() && isDue())) {
            forced = false;
            Vehicle spawned = fleet.spawn(model, this);
            if (spawned != null) {
                latest = spawned;
                lostAt = Double.NaN;
            }
        }
        if (latest == null) {
            return;
        }
        if (latest.isWrecked()) {
            lostAt = Double.isNaN(lostAt) ? world.now() : lostAt;
        } else if (world.reached(inspectsAt)) {
            inspectsAt = world.now() + 1;
            inspect(latest);
        }
    }

    private boolean isDue() {
        return latest == null || (respawns && !latest.isLive() && world.reached(lostAt + respawnSeconds * delayFactor));
    }

    private void inspect(Vehicle vehicle) {
        Volume combatArea = world.terrain().combatArea();
        boolean outside = combatArea != null && !combatArea.covers(vehicle.x(), vehicle.z());
        boolean abandoned = vehicle.firstRider() == null
                && ((abandonsOutOfCombatArea && outside) || (damagesAbandoned && isForsaken(vehicle)));
        vehicle.abandonedSeconds = abandoned ? vehicle.abandonedSeconds + 1 : 0;
        if (abandoned && vehicle.abandonedSeconds > abandonSeconds) {
            vehicle.damage(ABANDONED_DAMAGE_PER_SECOND, null);
        }
    }

    private boolean isForsaken(Vehicle vehicle) {
        for (Player player : fleet.soldiers.roster().all()) {
            if (player.isAlive() && vehicle.isWithin(playerRadius, player)) {
                return false;
            }
        }
        return !isWithin(spawnerRadius, vehicle);
    }

    @Override
    public ObjectView view() {
        return ObjectView.of(this).with(0, automatic, model.name());
    }
}
