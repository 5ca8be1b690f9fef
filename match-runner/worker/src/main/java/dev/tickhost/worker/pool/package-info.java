/** A runner's host processes, seen from outside. A host runs strangers' code, so nothing that it says is trusted. */
package dev.tickhost.worker.pool;
