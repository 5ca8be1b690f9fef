/** What a player can do: the one way into the world for real players, scripted inputs and simulated players alike. */
@NullMarked
package dev.tickhost.portal.world.input;

import org.jspecify.annotations.NullMarked;
