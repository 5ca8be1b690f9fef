/** What players fight over and go to: capture points, MCOMs, bombs, triggers, interact points, loot and the ring of fire. */
@NullMarked
package dev.tickhost.portal.world.objective;

import org.jspecify.annotations.NullMarked;
