/** The confined process that runs one creator's matches. Start at {@link dev.tickhost.worker.host.Host}. */
package dev.tickhost.worker.host;
