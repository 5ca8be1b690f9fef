/**
 * The live link: one TCP connection from an API node to a runner for each match that has viewers on that node.
 *
 * <p>The node sends {@code Attach}, then players' inputs. The runner sends frames, the first of which holds the whole
 * scene. It closes the connection if the key or the match is wrong, and when the match ends. When a connection closes,
 * the players who joined through it leave.
 */
package dev.tickhost.protocol.live;
