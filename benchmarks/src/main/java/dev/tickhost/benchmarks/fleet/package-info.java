/** Times whole installations: real runners and confined hosts, behind {@code tickhost up}. */
package dev.tickhost.benchmarks.fleet;
