/** One API node over the embedded PostgreSQL, with stand-ins for runners so that only the node is measured. */
package dev.tickhost.benchmarks.platform;
