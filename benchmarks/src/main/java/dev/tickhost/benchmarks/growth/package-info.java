/** How the cost of a tick grows with what a script puts in the world. */
package dev.tickhost.benchmarks.growth;
