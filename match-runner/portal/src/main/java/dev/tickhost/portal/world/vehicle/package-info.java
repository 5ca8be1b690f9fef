/** Vehicles and emplacements, their seats, and the spawners that make them. */
@NullMarked
package dev.tickhost.portal.world.vehicle;

import org.jspecify.annotations.NullMarked;
