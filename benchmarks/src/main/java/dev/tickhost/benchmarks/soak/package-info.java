/** Keeps matches and clients coming and going on a real {@code up}, and checks that they leave nothing behind. */
package dev.tickhost.benchmarks.soak;
