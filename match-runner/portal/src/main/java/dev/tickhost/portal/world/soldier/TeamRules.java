package dev.tickhost.portal.world.soldier;

import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.space.Vectors;

/** The mutators that bear on a soldier, read once for each team. AI soldiers have a set of their own. */
record TeamRules(
        boolean friendlyFire,
        boolean manDown,
        boolean maySprint,
        boolean mayLieProne,
        boolean mayLeaveVehicles,
        boolean endlessAmmo,
        boolean endlessMagazines,
        double health,
        double regeneration,
        double speed,
        double damage,
        double headshot,
        double bodyshot,
        double redeployDelay) {

    private static final int INSTANT_DEATH = 2;

    static TeamRules of(MatchSettings settings, int team, boolean ai) {
        String who = ai ? "AI_" : "";
        boolean regenerates = settings.flag(who + "SoldierHealthRegenAllowed_PerTeam", team, true);
        return new TeamRules(
                settings.flag("FriendlyFireAllowed_PerTeam", team, false),
                settings.number(who + "ManDownExperienceType_PerTeam", team, 1) != INSTANT_DEATH,
                settings.flag(who + "SprintAllowed_PerTeam", team, true),
                settings.flag(who + "ProneAllowed_PerTeam", team, true),
                settings.flag(who + "ExitVehiclesAllowed_PerTeam", team, true),
                settings.flag("InfiniteWeaponAmmo_PerTeam", team, false),
                settings.flag("InfiniteWeaponMagazines_PerTeam", team, false),
                Math.max(0.01, multiplier(settings, who + "SoldierMaxHealth", team)),
                regenerates ? multiplier(settings, who + "SoldierRegenRate", team) : 0,
                multiplier(settings, who + "SoldierMovementSpeed", team),
                multiplier(settings, who + "Damage", team),
                multiplier(settings, "Headshot", team),
                multiplier(settings, "Bodyshot", team),
                multiplier(settings, who + "SoldierRespawnDelay", team));
    }

    private static double multiplier(MatchSettings settings, String name, int team) {
        return Vectors.within(settings.number(name + "Multiplier_PerTeam", team, 1), 0, 20);
    }
}
