package dev.tickhost.portal.world.soldier;

/** Where a player is between the deploy screen and death. */
public enum Life {
    UNDEPLOYED,
    ALIVE,
    /** Lying wounded, and able to be revived. */
    DOWN,
    /** Past reviving, but not yet back at the deploy screen. */
    DEAD
}
