/** What every object in the world has in common: a handle, a place, a shelf to be found on, and a way to move. */
@NullMarked
package dev.tickhost.portal.world.entity;

import org.jspecify.annotations.NullMarked;
