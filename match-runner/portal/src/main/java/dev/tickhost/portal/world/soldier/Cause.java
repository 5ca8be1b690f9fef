package dev.tickhost.portal.world.soldier;

/** How damage was done, with the values that the damage and death events carry for it. */
@SuppressWarnings("ImmutableEnumChecker") // A CauseName never changes.
public enum Cause {
    BULLET("Default", "Weapon"),
    HEADSHOT("Headshot", "Headshot"),
    MELEE("Melee", "Melee"),
    EXPLOSION("Explosion", "Explosion"),
    FIRE("Fire", "Fire"),
    ROADKILL("Default", "Roadkill"),
    DROWNING("Default", "Drowning"),
    REDEPLOY("Default", "Redeploy"),
    SCRIPT("Default", "Weapon");

    final CauseName damageType;
    final CauseName deathType;

    Cause(String damageType, String deathType) {
        this.damageType = new CauseName(CauseName.DAMAGE, damageType);
        this.deathType = new CauseName(CauseName.DEATH, deathType);
    }
}
