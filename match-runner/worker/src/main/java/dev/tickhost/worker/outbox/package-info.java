/** A match's news, held within bounds until it can be passed on: from host to runner, and from runner to platform-api. */
package dev.tickhost.worker.outbox;
