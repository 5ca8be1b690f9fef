/** The surroundings: water, the Golmud train, blocking spheres, and the rays that scripts cast through it all. */
@NullMarked
package dev.tickhost.portal.world.environment;

import org.jspecify.annotations.NullMarked;
