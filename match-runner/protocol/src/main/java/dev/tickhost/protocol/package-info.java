/**
 * The records that platform-api and runners exchange, as JSON over HTTP with a runner token.
 *
 * <p>A runner does two things, each in a loop with one request in flight. It sends a {@link dev.tickhost.protocol.Poll}
 * to say that it is alive and to get its {@link dev.tickhost.protocol.Orders}. It sends a
 * {@link dev.tickhost.protocol.Report} of what its matches did. Both are safe to repeat, so the only error handling is
 * to try again.
 */
package dev.tickhost.protocol;
