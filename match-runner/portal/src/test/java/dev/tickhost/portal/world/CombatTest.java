package dev.tickhost.portal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
    private static final String[] LIFE_EVENTS = {
        "OnMandown", "OnPlayerDied", "OnPlayerEarnedKill", "OnPlayerEarnedKillAssist", "OnRevived", "OnPlayerUndeploy"
    };

    @Test
    void killSkipsManDownAndNamesTheVictimTwiceInPostUpdate() {
        try (PortalMatch match = new Duel().hearing(LIFE_EVENTS).play("mod.Kill(bob);")) {
            assertThat(match.step(90).timeline())
                    .containsExactly(
                            "34 post OnPlayerDied 1 1 Weapon",
                            "34 post OnPlayerEarnedKill 1 1 Weapon",
                            "94 post OnPlayerUndeploy 1");
        }
    }

    @Test
    void aSoldierWhoIsNotRevivedBleedsOutAndTheKillGoesToTheAttacker() {
        assertThat(new Duel().hearing(LIFE_EVENTS).printedBy(13, """
                mod.DealDamage(bob, 100, ann);
                say(state(bob, Is.IsAlive), state(bob, Is.IsManDown), state(bob, Is.IsDead));
                await wait(11);
                say(mod.GetPlayerKills(ann), mod.GetPlayerDeaths(bob), state(bob, Is.IsDead));"""))
                .containsExactly(
                        "false true false",
                        "OnMandown 1 0",
                        "OnPlayerDied 1 0 Weapon",
                        "OnPlayerEarnedKill 0 1 Weapon",
                        "1 1 true",
                        "OnPlayerUndeploy 1");
    }

    @Test
    void anEnemyWhoHurtTheVictimEarlierEarnsAnAssist() {
        assertThat(new Duel()
                        .hearing("OnPlayerEarnedKillAssist")
                        .printedBy(1, "mod.DealDamage(bob, 30, ann); mod.Kill(bob);"))
                .containsExactly("OnPlayerEarnedKillAssist 0 1");
    }

    @Test
    void aTeamMateRevivesByInteractingForTwoSeconds() {
        try (PortalMatch match = new Duel().hearing("OnRevived").play("""
                mod.SetTeam(bob, mod.GetTeam(1));
                mod.Teleport(bob, V(-19, 0, 0), 0);
                mod.ForceManDown(bob);
                await wait(1);
                say(state(ann, Is.IsReviving), state(bob, Is.IsBeingRevived));
                await wait(2);
                say(state(bob, Count.CurrentHealth));""")) {
            assertThat(match.step(2).act("ann", "interact").step(100).printed())
                    .containsExactly("true true", "OnRevived 1 0", "100");
        }
    }

    @Test
    void healthIsClampedScaledAndRegained() {
        assertThat(new Duel().printedBy(20, """
                mod.SetPlayerMaxHealth(bob, 9000);
                mod.SetPlayerIncomingDamageFactor(bob, 0.52);
                mod.DealDamage(bob, 200);
                say(state(bob, Count.MaxHealth), state(bob, Count.CurrentHealth), state(bob, Count.NormalizedHealth));
                mod.Heal(bob, 30);
                say(state(bob, Count.CurrentHealth));
                await wait(15);
                say(state(bob, Count.CurrentHealth));""")).containsExactly("500 400 0.8", "430", "500");
    }

    @Test
    void shotsSpendAmmunitionAndTellTheirWeapon() {
        Duel duel = new Duel().alsoExporting("""
                export function OnPlayerDied(victim, killer, how, weapon) {
                    say(victim, killer, mod.EventWeaponCompare(weapon, mod.Weapons.SMG_KV9),
                        mod.GetInventoryAmmo(ann, Slots.PrimaryWeapon) < 30);
                }""");
        try (PortalMatch match = duel.play(
                "mod.AddEquipment(ann, mod.Weapons.SMG_KV9); mod.SkipManDown(bob, true); mod.Teleport(bob, V(-10, 0, 0), 0);")) {
            match.step(1).act("ann", "aim", -10, 0).act("ann", "fire", 1).step(60);
            assertThat(match.printed()).containsExactly("1 0 true true");
        }
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void teamMatesAreSafeUnlessFriendlyFireIsOn(boolean friendlyFire, String unhurt) {
        try (PortalMatch match = new Duel()
                .mutators(Map.of("FriendlyFireAllowed_PerTeam", friendlyFire))
                .play("""
                mod.SetTeam(bob, mod.GetTeam(1));
                mod.Teleport(bob, V(-15, 0, 0), 0);
                await wait(0.3);
                say(state(bob, Count.CurrentHealth) === 100);""")) {
            assertThat(match.step(1)
                            .act("ann", "aim", -15, 1, 0)
                            .act("ann", "fire")
                            .step(30)
                            .printed())
                    .containsExactly(unhurt);
        }
    }

    @Test
    void mutatorsApplyByTeam() {
        Map<String, ?> mutators = Map.of(
                "SoldierMaxHealthMultiplier_PerTeam", List.of(List.of(1, 2)), "ManDownExperienceType_PerTeam", 2);
        assertThat(new Duel()
                        .mutators(mutators)
                        .hearing(LIFE_EVENTS[0], LIFE_EVENTS[1])
                        .printedBy(1, """
                say(state(ann, Count.MaxHealth), state(bob, Count.MaxHealth));
                mod.DealDamage(ann, 100, bob);"""))
                .containsExactly("100 200", "OnPlayerDied 0 1 Weapon");
    }

    @Test
    void equipmentGoesInSlotsAndAnEmptySlotCannotBeEmptied() {
        assertThat(new Duel().printedBy(1, """
                const kit = mod.CreateNewWeaponPackage();
                mod.AddAttachmentToWeaponPackage(mod.WeaponAttachments.Magazine_40rnd_Magazine, kit);
                mod.AddEquipment(ann, mod.Weapons.Carbine_M4A1, kit, Slots.SecondaryWeapon);
                mod.SetInventoryMagazineAmmo(ann, Slots.SecondaryWeapon, 7);
                mod.RemoveEquipment(ann, Slots.PrimaryWeapon);
                say(mod.HasEquipment(ann, mod.Weapons.Carbine_M4A1), mod.IsInventorySlotActive(ann, Slots.SecondaryWeapon));
                say(state(ann, Count.CurrentWeaponAmmo), state(ann, Count.CurrentWeaponMagazineAmmo));
                mod.RemoveEquipment(ann, Slots.MeleeWeapon);
                say(...[Slots.PrimaryWeapon, Slots.MeleeWeapon].map((slot) => errorOf(() => mod.RemoveEquipment(ann, slot))));""")).containsExactly("true true", "40 7", "NoWeaponOnSlot none");
    }

    @Test
    void thePortalGadgetReportsItsButtons() {
        Duel duel = new Duel()
                .hearing(
                        "OnPortalGadgetAimStart",
                        "OnPortalGadgetAimStop",
                        "OnPortalGadgetFireStart",
                        "OnPortalGadgetFireStop",
                        "OnPortalGadgetLaserToggle");
        try (PortalMatch match =
                duel.play("mod.AddEquipment(ann, mod.Gadgets.Misc_PortalGadget, Slots.PrimaryWeapon);")) {
            match.act("ann", "zoom", 1)
                    .act("ann", "fire", 1)
                    .act("ann", "laser")
                    .act("ann", "fire", 0)
                    .act("ann", "zoom", 0);
            assertThat(match.step(1).printed())
                    .containsExactly(
                            "OnPortalGadgetAimStart 0",
                            "OnPortalGadgetFireStart 0",
                            "OnPortalGadgetLaserToggle 0 true",
                            "OnPortalGadgetFireStop 0",
                            "OnPortalGadgetAimStop 0");
        }
    }
}
