package dev.tickhost.portal.effect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.portal.PortalMatch;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private static final Handle SOUND = new Handle(ObjectKind.SFX, 5);
    private static final Handle ANN = new Handle(ObjectKind.PLAYER, 0);

    private static String state(
            PortalMatch match, @Nullable Handle subject, String property, @Nullable Handle receiver) {
        return match.read(profile -> {
            RecordedCall call = profile.effects().read(subject, property, receiver);
            return call == null ? "unset" : call.describe();
        });
    }

    @Test
    void aReceiversOwnSettingStandsUntilOneForEveryoneReplacesIt() {
        try (var match = new PortalMatch("""
                mod.PlaySound(mod.GetSFX(5), 0.5);
                mod.StopSound(5, mod.GetPlayer(0));
                export function OngoingGlobal() { mod.PlaySound(mod.GetSFX(5), 1); }""")) {
            assertThat(state(match, SOUND, "playing", null)).isEqualTo("PlaySound(SFX(5), 0.5)");
            assertThat(state(match, SOUND, "playing", ANN)).isEqualTo("StopSound(SFX(5)) for Player(0)");
            assertThat(state(match.step(1), SOUND, "playing", ANN)).isEqualTo("PlaySound(SFX(5), 1)");
        }
    }

    @Test
    void aPlayersSettingsGoWhenTheyLeave() {
        try (var match = new PortalMatch(
                "export function OnPlayerJoinGame(player) { mod.SetCameraTypeForPlayer(player, mod.Cameras.Free); }")) {
            assertThat(state(match.join("ann").step(1), null, "camera", ANN)).contains("Cameras.Free");
            assertThat(state(match.leave("ann").step(1), null, "camera", ANN)).isEqualTo("unset");
        }
    }

    @Test
    void theTraceLogsRecordedCallsAndEventsInOrder() {
        try (var match = new PortalMatch(
                "export function OnPlayerJoinGame(player) { mod.PlayMusic(mod.MusicEvents.Core_Stop, player); }")) {
            match.read(profile -> {
                profile.trace();
                return profile;
            });
            assertThat(match.join("ann").step(1).log())
                    .filteredOn(line -> line.level() == Level.DEBUG)
                    .extracting(LogRecord::message)
                    .containsExactly("OnPlayerJoinGame(Player(0))", "PlayMusic(MusicEvents.Core_Stop) for Player(0)");
        }
    }
}
