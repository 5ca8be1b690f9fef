/** The game as a whole: its clock, its scores and its end. */
@NullMarked
package dev.tickhost.portal.world.game;

import org.jspecify.annotations.NullMarked;
