/** The minds of simulated players and AI soldiers. They read the world, and act on it only through a player's inputs. */
@NullMarked
package dev.tickhost.portal.world.bot;

import org.jspecify.annotations.NullMarked;
