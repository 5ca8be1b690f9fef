package dev.tickhost.portal.event;

import dev.tickhost.engine.api.Parameter;
import dev.tickhost.portal.value.ObjectKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every function that a script can export to be called. The Ongoing ones come first, in the order that they run. A
 * payload is written {@code Name: type}, or as its type alone when that is also its name.
 */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
public enum Handler {
    ONGOING_GLOBAL("OngoingGlobal"),
    ONGOING_PLAYER(ObjectKind.PLAYER),
    ONGOING_TEAM(ObjectKind.TEAM),
    ONGOING_CAPTURE_POINT(ObjectKind.CAPTURE_POINT),
    ONGOING_VEHICLE(ObjectKind.VEHICLE),
    ONGOING_AREA_TRIGGER(ObjectKind.AREA_TRIGGER),
    ONGOING_WAYPOINT_PATH(ObjectKind.WAYPOINT_PATH),
    ONGOING_INTERACT_POINT(ObjectKind.INTERACT_POINT),
    ONGOING_SPAWNER(ObjectKind.SPAWNER),
    ONGOING_HQ(ObjectKind.HQ),
    ONGOING_SECTOR(ObjectKind.SECTOR),
    ONGOING_LOOT_SPAWNER(ObjectKind.LOOT_SPAWNER),
    ONGOING_RING_OF_FIRE(ObjectKind.RING_OF_FIRE),
    ONGOING_SPAWN_POINT(ObjectKind.SPAWN_POINT),
    ONGOING_MCOM(ObjectKind.MCOM),
    ONGOING_WORLD_ICON(ObjectKind.WORLD_ICON),
    ONGOING_VEHICLE_SPAWNER(ObjectKind.VEHICLE_SPAWNER),
    ONGOING_EMPLACEMENT_SPAWNER(ObjectKind.EMPLACEMENT_SPAWNER),
    ONGOING_BOMB(ObjectKind.BOMB),
    ONGOING_BLOCKING_SPHERE(ObjectKind.BLOCKING_SPHERE),
    ONGOING_WATER(ObjectKind.WATER),
    ON_AI_MOVE_TO_FAILED("OnAIMoveToFailed", "Player"),
    ON_AI_MOVE_TO_RUNNING("OnAIMoveToRunning", "Player"),
    ON_AI_MOVE_TO_SUCCEEDED("OnAIMoveToSucceeded", "Player"),
    ON_AI_PARACHUTE_RUNNING("OnAIParachuteRunning", "Player"),
    ON_AI_PARACHUTE_SUCCEEDED("OnAIParachuteSucceeded", "Player"),
    ON_AI_WAYPOINT_IDLE_FAILED("OnAIWaypointIdleFailed", "Player"),
    ON_AI_WAYPOINT_IDLE_RUNNING("OnAIWaypointIdleRunning", "Player"),
    ON_AI_WAYPOINT_IDLE_SUCCEEDED("OnAIWaypointIdleSucceeded", "Player"),
    ON_BOMB_DROPPED("OnBombDropped", "Bomb", "Player"),
    ON_BOMB_PICKED_UP("OnBombPickedUp", "Bomb", "Player"),
    ON_BOMB_STATE_CHANGED("OnBombStateChanged", "Bomb", "BombState"),
    ON_CAPTURE_POINT_CAPTURED("OnCapturePointCaptured", "CapturePoint"),
    ON_CAPTURE_POINT_CAPTURING("OnCapturePointCapturing", "CapturePoint"),
    ON_CAPTURE_POINT_LOST("OnCapturePointLost", "CapturePoint"),
    ON_GAME_MODE_ENDING("OnGameModeEnding"),
    ON_GAME_MODE_STARTED("OnGameModeStarted"),
    ON_GOLMUD_TRAIN_STOPPED("OnGolmudTrainStopped", "GolmudTrainStopReason"),
    ON_MANDOWN("OnMandown", "Player", "OtherPlayer: Player"),
    ON_MCOM_ARMED("OnMCOMArmed", "MCOM"),
    ON_MCOM_DEFUSED("OnMCOMDefused", "MCOM"),
    ON_MCOM_DESTROYED("OnMCOMDestroyed", "MCOM"),
    ON_PLAYER_DAMAGED("OnPlayerDamaged", "Player", "OtherPlayer: Player", "DamageType", "WeaponUnlock"),
    ON_PLAYER_DEPLOYED("OnPlayerDeployed", "Player"),
    ON_PLAYER_DIED("OnPlayerDied", "Player", "OtherPlayer: Player", "DeathType", "WeaponUnlock"),
    ON_PLAYER_EARNED_KILL("OnPlayerEarnedKill", "Player", "OtherPlayer: Player", "DeathType", "WeaponUnlock"),
    ON_PLAYER_EARNED_KILL_ASSIST("OnPlayerEarnedKillAssist", "Player", "OtherPlayer: Player"),
    ON_PLAYER_EMERGED("OnPlayerEmerged", "Player"),
    ON_PLAYER_ENTER_AREA_TRIGGER("OnPlayerEnterAreaTrigger", "Player", "AreaTrigger"),
    ON_PLAYER_ENTER_CAPTURE_POINT("OnPlayerEnterCapturePoint", "Player", "CapturePoint"),
    ON_PLAYER_ENTERED_WATER("OnPlayerEnteredWater", "Player"),
    ON_PLAYER_ENTER_VEHICLE("OnPlayerEnterVehicle", "Player", "Vehicle"),
    ON_PLAYER_ENTER_VEHICLE_SEAT("OnPlayerEnterVehicleSeat", "Player", "Vehicle", "Seat: Object"),
    ON_PLAYER_ENTER_VL7_CLOUD("OnPlayerEnterVL7Cloud", "Player", "VL7Cloud"),
    ON_PLAYER_EXIT_AREA_TRIGGER("OnPlayerExitAreaTrigger", "Player", "AreaTrigger"),
    ON_PLAYER_EXIT_CAPTURE_POINT("OnPlayerExitCapturePoint", "Player", "CapturePoint"),
    ON_PLAYER_EXITED_WATER("OnPlayerExitedWater", "Player"),
    ON_PLAYER_EXIT_VEHICLE("OnPlayerExitVehicle", "Player", "Vehicle"),
    ON_PLAYER_EXIT_VEHICLE_SEAT("OnPlayerExitVehicleSeat", "Player", "Vehicle", "Seat: Object"),
    ON_PLAYER_EXIT_VL7_CLOUD("OnPlayerExitVL7Cloud", "Player", "VL7Cloud"),
    ON_PLAYER_INTERACT("OnPlayerInteract", "Player", "InteractPoint"),
    ON_PLAYER_JOIN_GAME("OnPlayerJoinGame", "Player"),
    ON_PLAYER_LEAVE_GAME("OnPlayerLeaveGame", "Number: number"),
    ON_PLAYER_SUBMERGED("OnPlayerSubmerged", "Player"),
    ON_PLAYER_SWITCH_TEAM("OnPlayerSwitchTeam", "Player", "Team"),
    ON_PLAYER_UI_BUTTON_EVENT("OnPlayerUIButtonEvent", "Player", "UIWidget", "UIButtonEvent"),
    ON_PLAYER_UNDEPLOY("OnPlayerUndeploy", "Player"),
    ON_PORTAL_GADGET_AIM_START("OnPortalGadgetAimStart", "Player"),
    ON_PORTAL_GADGET_AIM_STOP("OnPortalGadgetAimStop", "Player"),
    ON_PORTAL_GADGET_FIRE_START("OnPortalGadgetFireStart", "Player"),
    ON_PORTAL_GADGET_FIRE_STOP("OnPortalGadgetFireStop", "Player"),
    ON_PORTAL_GADGET_LASER_TOGGLE("OnPortalGadgetLaserToggle", "Player", "Boolean: boolean"),
    ON_RAY_CAST_HIT("OnRayCastHit", "Player", "Point: Vector", "Normal: Vector"),
    ON_RAY_CAST_MISSED("OnRayCastMissed", "Player"),
    ON_REVIVED("OnRevived", "Player", "OtherPlayer: Player"),
    ON_RING_OF_FIRE_ZONE_SIZE_CHANGE("OnRingOfFireZoneSizeChange", "RingOfFire", "Number: number"),
    ON_SPAWNER_SPAWNED("OnSpawnerSpawned", "Player", "Spawner"),
    ON_TIME_LIMIT_REACHED("OnTimeLimitReached"),
    ON_VEHICLE_DESTROYED("OnVehicleDestroyed", "Vehicle"),
    ON_VEHICLE_SPAWNED("OnVehicleSpawned", "Vehicle");

    public static final List<Handler> ALL = List.of(values());

    private static final String ONGOING = "Ongoing";

    private final String scriptName;
    private final @Nullable ObjectKind objectKind;
    private final List<String> payloads;

    Handler(ObjectKind objectKind) {
        this.scriptName = ONGOING + objectKind.scriptName();
        this.objectKind = objectKind;
        this.payloads = List.of(objectKind.scriptName());
    }

    Handler(String scriptName, String... payloads) {
        this.scriptName = scriptName;
        this.objectKind = null;
        this.payloads = Arrays.asList(payloads);
    }

    public static @Nullable Handler named(String scriptName) {
        for (Handler handler : ALL) {
            if (handler.scriptName.equals(scriptName)) {
                return handler;
            }
        }
        return null;
    }

    public String scriptName() {
        return scriptName;
    }

    public boolean isOngoing() {
        return this == ONGOING_GLOBAL || objectKind != null;
    }

    /** The kind of object that an Ongoing handler runs for; null for OngoingGlobal and for events. */
    public @Nullable ObjectKind objectKind() {
        return objectKind;
    }

    /** Named as the SDK names them: {@code eventPlayer}, {@code eventOtherPlayer}. */
    public List<Parameter> parameters() {
        return payloads.stream()
                .map(payload -> payload.split(": ", 2))
                .map(parts -> new Parameter("event" + parts[0], List.of(parts[parts.length - 1])))
                .toList();
    }

    /** The block that gives each parameter inside a rule, in the order of {@link #parameters}. */
    public List<String> payloadBlocks() {
        return parameters().stream()
                .map(parameter -> "E" + parameter.name().substring(1).replace("WeaponUnlock", "Weapon"))
                .toList();
    }
}
