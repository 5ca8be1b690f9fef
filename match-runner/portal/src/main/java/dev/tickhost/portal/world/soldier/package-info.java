/** Players and their soldiers: teams, squads, controls, movement, weapons, damage and death. */
@NullMarked
package dev.tickhost.portal.world.soldier;

import org.jspecify.annotations.NullMarked;
