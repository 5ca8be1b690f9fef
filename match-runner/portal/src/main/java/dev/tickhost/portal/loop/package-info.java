/** The two stages of a tick, in which block rules and then TypeScript handlers take their turns. */
package dev.tickhost.portal.loop;
