/**
 * Starts a Linux process that can reach nothing but its standard streams and the files it is given. Start at {@link
 * dev.tickhost.confinement.ConfinedCommand}.
 */
package dev.tickhost.confinement;
