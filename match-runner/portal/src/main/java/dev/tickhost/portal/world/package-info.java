/** The simulated world that a Portal script acts on. {@link World} joins up the features in the packages below. */
@NullMarked
package dev.tickhost.portal.world;

import org.jspecify.annotations.NullMarked;
