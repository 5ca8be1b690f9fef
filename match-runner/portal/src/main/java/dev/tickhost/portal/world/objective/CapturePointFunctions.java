package dev.tickhost.portal.world.objective;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.space.Vectors;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ModArray;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entities;
import dev.tickhost.portal.world.soldier.Life;
import dev.tickhost.portal.world.soldier.Player;
import dev.tickhost.portal.world.soldier.Roster;
import dev.tickhost.portal.world.soldier.Teams;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code mod} functions on capture points. One that is absent or not ready reads as neutral and empty. */
public final class CapturePointFunctions {
    private static final double SHORTEST_SECONDS = 1e-3;

    private final Entities entities;

    public CapturePointFunctions(Entities entities) {
        this.entities = entities;
    }

    /** How far up the pole the flag is, from 0 to 1. */
    @ScriptFunction
    float getCaptureProgress(@As("CapturePoint") Handle capturePoint) {
        CapturePoint point = find(capturePoint);
        return point == null ? 0 : (float) point.progress;
    }

    /** The team that holds a capture point. */
    @ScriptFunction
    @As("Team")
    Handle getCurrentOwnerTeam(@As("CapturePoint") Handle capturePoint) {
        CapturePoint point = find(capturePoint);
        return new Handle(ObjectKind.TEAM, point == null ? 0 : point.owner);
    }

    /** The team that last lost a capture point. */
    @ScriptFunction
    @As("Team")
    Handle getPreviousOwnerTeam(@As("CapturePoint") Handle capturePoint) {
        CapturePoint point = find(capturePoint);
        return new Handle(ObjectKind.TEAM, point == null ? 0 : point.previousOwner);
    }

    /** The team whose flag is on the pole, at whatever height. */
    @ScriptFunction
    @As("Team")
    Handle getOwnerProgressTeam(@As("CapturePoint") Handle capturePoint) {
        CapturePoint point = find(capturePoint);
        return new Handle(ObjectKind.TEAM, point == null ? 0 : point.progressTeam);
    }

    /** The players in a capture point's area, those in man-down included, in the order that they came. */
    @ScriptFunction
    @As("Array")
    ModArray getPlayersOnPoint(@As("CapturePoint") Handle capturePoint) {
        CapturePoint point = find(capturePoint);
        if (point == null || point.visitors.isEmpty()) {
            return ModArray.EMPTY;
        }
        List<Handle> players = new ArrayList<>(point.visitors.size());
        for (Player visitor : point.visitors) {
            if (visitor.life() != Life.UNDEPLOYED) {
                players.add(visitor.handle());
            }
        }
        return ModArray.of(players);
    }

    /** Sets the seconds that one soldier needs to take a neutral point. */
    @ScriptFunction
    void setCapturePointCapturingTime(@As("CapturePoint") Handle capturePoint, double capturingTime) {
        change(capturePoint, point -> point.capturingSeconds = seconds(capturingTime));
    }

    /** Sets the seconds that one soldier needs to turn an enemy's point neutral. */
    @ScriptFunction
    void setCapturePointNeutralizationTime(@As("CapturePoint") Handle capturePoint, double neutralizationTime) {
        change(capturePoint, point -> point.neutralizingSeconds = seconds(neutralizationTime));
    }

    /** Sets how many times faster a crowd can move the flag than one soldier. */
    @ScriptFunction
    void setMaxCaptureMultiplier(@As("CapturePoint") Handle capturePoint, double multiplier) {
        change(capturePoint, point -> point.maxMultiplier = Vectors.within(multiplier, 0, Roster.MAX_SOLDIERS));
    }

    /** Hands a capture point to a team at once, with the events of losing and taking it. */
    @ScriptFunction
    void setCapturePointOwner(@As("CapturePoint") Handle capturePoint, @As("Team") Handle team) {
        change(capturePoint, point -> point.handOver(Teams.exists(team.id()) ? team.id() : 0));
    }

    /** Lets the owning team deploy at a capture point's spawn points, or stops it. */
    @ScriptFunction
    void enableCapturePointDeploying(@As("CapturePoint") Handle capturePoint, boolean enableDeploying) {
        change(capturePoint, point -> point.deployable = enableDeploying);
    }

    private static double seconds(double given) {
        return Vectors.within(given, SHORTEST_SECONDS, Double.MAX_VALUE);
    }

    private @Nullable CapturePoint find(Handle capturePoint) {
        return entities.find(capturePoint, CapturePoint.class);
    }

    private void change(Handle capturePoint, Consumer<CapturePoint> change) {
        entities.change(capturePoint, CapturePoint.class, change);
    }
}
