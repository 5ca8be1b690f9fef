/** What a creator's files say about the place and the rules of a match. Everything here is immutable. */
@NullMarked
package dev.tickhost.portal.map;

import org.jspecify.annotations.NullMarked;
