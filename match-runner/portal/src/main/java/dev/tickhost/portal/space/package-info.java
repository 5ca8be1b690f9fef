/** The geometry that stands in for the game's: a derived ground surface, volumes, boxes and a grid to find them in. */
@NullMarked
package dev.tickhost.portal.space;

import org.jspecify.annotations.NullMarked;
