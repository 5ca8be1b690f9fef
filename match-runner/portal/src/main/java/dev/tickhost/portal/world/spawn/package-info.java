/** Where and when players deploy. */
@NullMarked
package dev.tickhost.portal.world.spawn;

import org.jspecify.annotations.NullMarked;
