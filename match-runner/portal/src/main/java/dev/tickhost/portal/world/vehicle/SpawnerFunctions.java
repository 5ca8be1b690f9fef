package dev.tickhost.portal.world.vehicle;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.world.entity.Entities;
import dev.tickhost.portal.world.entity.VehicleModel;
import java.util.function.Consumer;

/** The {@code mod} functions on the spawners of vehicles and of emplacements, which differ only in name. */
public final class SpawnerFunctions {
    private final Entities entities;

    public SpawnerFunctions(Entities entities) {
        this.entities = entities;
    }

    /** Has a spawner make one vehicle in the next simulation step. */
    @ScriptFunction
    void forceVehicleSpawnerSpawn(@As("VehicleSpawner") Handle spawner) {
        change(spawner, found -> found.forced = true);
    }

    /** Sets the type of vehicle that a spawner makes. */
    @ScriptFunction
    void setVehicleSpawnerVehicleType(@As("VehicleSpawner") Handle spawner, @As("VehicleList") EnumMember type) {
        change(spawner, found -> found.model = VehicleModel.named(type.name()));
    }

    /** Has a spawner make its vehicle, and replace it when lost, by itself. */
    @ScriptFunction
    void setVehicleSpawnerAutoSpawn(@As("VehicleSpawner") Handle spawner, boolean enabled) {
        change(spawner, found -> found.automatic = enabled);
    }

    /** Sets the seconds before a lost vehicle is replaced. */
    @ScriptFunction
    void setVehicleSpawnerRespawnTime(@As("VehicleSpawner") Handle spawner, double respawnTime) {
        change(spawner, found -> found.respawnSeconds = respawnTime);
    }

    /** Has an abandoned vehicle fall apart. */
    @ScriptFunction
    void setVehicleSpawnerApplyDamageToAbandonVehicle(@As("VehicleSpawner") Handle spawner, boolean enabled) {
        change(spawner, found -> found.damagesAbandoned = enabled);
    }

    /** Has an empty vehicle outside the combat area fall apart. */
    @ScriptFunction
    void setVehicleSpawnerAbandonVehiclesOutOfCombatArea(@As("VehicleSpawner") Handle spawner, boolean enabled) {
        change(spawner, found -> found.abandonsOutOfCombatArea = enabled);
    }

    /** Sets the seconds that an empty vehicle is left before it counts as abandoned. */
    @ScriptFunction
    void setVehicleSpawnerTimeUntilAbandon(@As("VehicleSpawner") Handle spawner, double timeUntilAbandon) {
        change(spawner, found -> found.abandonSeconds = timeUntilAbandon);
    }

    /** Sets how near a soldier keeps an empty vehicle from being abandoned. */
    @ScriptFunction
    void setVehicleSpawnerKeepAliveAbandonRadius(@As("VehicleSpawner") Handle spawner, double radius) {
        change(spawner, found -> found.playerRadius = radius);
    }

    /** Sets how near its spawner keeps an empty vehicle from being abandoned. */
    @ScriptFunction
    void setVehicleSpawnerKeepAliveSpawnerRadius(@As("VehicleSpawner") Handle spawner, double radius) {
        change(spawner, found -> found.spawnerRadius = radius);
    }

    /** Has a spawner make one emplacement in the next simulation step. */
    @ScriptFunction
    void forceEmplacementSpawnerSpawn(@As("EmplacementSpawner") Handle spawner) {
        forceVehicleSpawnerSpawn(spawner);
    }

    /** Sets the type of emplacement that a spawner makes. */
    @ScriptFunction
    void setEmplacementSpawnerType(
            @As("EmplacementSpawner") Handle spawner, @As("StationaryEmplacements") EnumMember type) {
        setVehicleSpawnerVehicleType(spawner, type);
    }

    /** Has a spawner make its emplacement, and replace it when lost, by itself. */
    @ScriptFunction
    void setEmplacementSpawnerAutoSpawn(@As("EmplacementSpawner") Handle spawner, boolean enabled) {
        setVehicleSpawnerAutoSpawn(spawner, enabled);
    }

    /** Sets the seconds before a lost emplacement is replaced. */
    @ScriptFunction
    void setEmplacementSpawnerRespawnTime(@As("EmplacementSpawner") Handle spawner, double respawnTime) {
        setVehicleSpawnerRespawnTime(spawner, respawnTime);
    }

    /** Has an abandoned emplacement fall apart. */
    @ScriptFunction
    void setEmplacementSpawnerApplyDamageToAbandonVehicle(@As("EmplacementSpawner") Handle spawner, boolean enabled) {
        setVehicleSpawnerApplyDamageToAbandonVehicle(spawner, enabled);
    }

    /** Has an empty emplacement outside the combat area fall apart. */
    @ScriptFunction
    void setEmplacementSpawnerAbandonVehicleOutOfCombatArea(@As("EmplacementSpawner") Handle spawner, boolean enabled) {
        setVehicleSpawnerAbandonVehiclesOutOfCombatArea(spawner, enabled);
    }

    /** Sets the seconds that an empty emplacement is left before it counts as abandoned. */
    @ScriptFunction
    void setEmplacementSpawnerTimeUntilAbandon(@As("EmplacementSpawner") Handle spawner, double timeUntilAbandon) {
        setVehicleSpawnerTimeUntilAbandon(spawner, timeUntilAbandon);
    }

    /** Sets how near a soldier keeps an empty emplacement from being abandoned. */
    @ScriptFunction
    void setEmplacementSpawnerKeepAliveAbandonRadius(@As("EmplacementSpawner") Handle spawner, double radius) {
        setVehicleSpawnerKeepAliveAbandonRadius(spawner, radius);
    }

    /** Sets how near its spawner keeps an empty emplacement from being abandoned. */
    @ScriptFunction
    void setEmplacementSpawnerSpawnerRadius(@As("EmplacementSpawner") Handle spawner, double radius) {
        setVehicleSpawnerKeepAliveSpawnerRadius(spawner, radius);
    }

    private void change(Handle spawner, Consumer<VehicleSpawner> change) {
        entities.change(spawner, VehicleSpawner.class, change);
    }
}
