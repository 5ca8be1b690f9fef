/** Sound, cameras and visual effects. The world has none of these, so their calls are recorded. */
package dev.tickhost.portal.effect;
