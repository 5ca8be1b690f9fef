package dev.tickhost.portal.effect;

import static dev.tickhost.engine.api.Effect.RECORDED;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;

/** Settings of the game's own HUD and server. */
public final class GameInterfaceFunctions {
    private final Effects effects;

    public GameInterfaceFunctions(Effects effects) {
        this.effects = effects;
    }

    /** Chooses the game's own score display. */
    @ScriptFunction(effect = RECORDED)
    void setHUDTicker(@As("GameModeTicker") EnumMember ticker) {
        effects.set("SetHUDTicker", null, "ticker", null, ticker);
    }

    /** Shows or hides the game's own markers for all objectives. */
    @ScriptFunction(effect = RECORDED)
    void setAllObjectivesUIEnabled(boolean enabled) {
        effects.set("SetAllObjectivesUIEnabled", null, "objectiveMarkers", null, enabled);
    }

    /** Shows or hides the game's own marker for one objective. */
    @ScriptFunction(effect = RECORDED)
    void setObjectiveUIEnabled(@As("CapturePoint | HQ | Sector | MCOM") Handle objective, boolean enabled) {
        effects.set("SetObjectiveUIEnabled", objective, "marker", null, enabled);
    }

    /** Asks for a tick rate. A match keeps the rate that it was started with. */
    @ScriptFunction(effect = RECORDED)
    void setTickRate(@As("TickRates") EnumMember tickRate) {
        effects.set("SetTickRate", null, "tickRate", null, tickRate);
    }

    /** Asks for the log to be sent to the administrator, who already gets it live. */
    @ScriptFunction(effect = RECORDED)
    void sendPortalLogToAdmin() {
        effects.set("SendPortalLogToAdmin", null, "logSent", null);
    }
}
