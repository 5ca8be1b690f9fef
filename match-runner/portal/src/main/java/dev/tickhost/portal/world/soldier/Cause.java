package dev.tickhost.portal.world.soldier;

/** How damage was done, with the values that the damage and death events carry for it. */
@SuppressWarnings("ImmutableEnumChecker") // Both fields are records of one string.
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

    final DamageType damageType;
    final DeathType deathType;

    Cause(String damageType, String deathType) {
        this.damageType = new DamageType(damageType);
        this.deathType = new DeathType(deathType);
    }
}
