/** Benchmarks. Each runs on loopback, stops by itself and prints a table. */
package dev.tickhost.benchmarks;
