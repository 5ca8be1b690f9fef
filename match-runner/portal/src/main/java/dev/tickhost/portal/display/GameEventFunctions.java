package dev.tickhost.portal.display;

import static dev.tickhost.engine.api.Effect.RECORDED;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.effect.Effects;
import dev.tickhost.portal.value.Drawing;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.Message;
import dev.tickhost.portal.value.Receivers;
import org.jspecify.annotations.Nullable;

/** Banners about game events. Viewers see their text; their looks are recorded. */
public final class GameEventFunctions {
    private final Notifications notifications;
    private final Effects effects;

    public GameEventFunctions(Notifications notifications, Effects effects) {
        this.notifications = notifications;
        this.effects = effects;
    }

    /** An empty banner. */
    @ScriptFunction
    static GameEventNotificationData createGameEventNotificationData() {
        return new GameEventNotificationData();
    }

    /** Sets the banner's text, and a second line if one is given. */
    @ScriptFunction
    static void setMessageForGameEventNotificationData(
            GameEventNotificationData data, Message message, @Nullable Message submessage) {
        data.text = Drawing.shortened(message.text())
                + (submessage == null ? "" : "\n" + Drawing.shortened(submessage.text()));
    }

    /** Sets the banner's icon. */
    @ScriptFunction(effect = RECORDED)
    static void setIconForGameEventNotificationData(
            GameEventNotificationData data, @As("WorldIconImages") EnumMember icon) {
        data.looks.put("icon", icon);
    }

    /** Sets the banner's colour. */
    @ScriptFunction(effect = RECORDED)
    static void setColorForGameEventNotificationData(
            GameEventNotificationData data, @As("GameEventNotificationColors") EnumMember color) {
        data.looks.put("color", color);
    }

    /** Sets the banner's size. */
    @ScriptFunction(effect = RECORDED)
    static void setSizeForGameEventNotificationData(
            GameEventNotificationData data, @As("GameEventNotificationSizes") EnumMember size) {
        data.looks.put("size", size);
    }

    /** Sets the banner's style. */
    @ScriptFunction(effect = RECORDED)
    static void setStyleForGameEventNotificationData(
            GameEventNotificationData data, @As("GameEventNotificationStyles") EnumMember style) {
        data.looks.put("style", style);
    }

    /** Sets the banner's objective. */
    @ScriptFunction(effect = RECORDED)
    static void setObjectiveForGameEventNotificationData(
            GameEventNotificationData data, @As("CapturePoint | MCOM") Handle objective) {
        data.looks.put("objective", objective);
    }

    /** Shows the banner, as it is now, for six seconds. */
    @ScriptFunction
    void sendGameEventNotification(
            GameEventNotificationData data, @As(Receivers.PLAYER_OR_TEAM) @Nullable Handle receiver) {
        notifications.showBriefly("gameEvent", Message.of(data.text), receiver);
        effects.set(
                "SendGameEventNotification",
                null,
                "gameEvent",
                receiver,
                data.looks.values().toArray());
    }
}
