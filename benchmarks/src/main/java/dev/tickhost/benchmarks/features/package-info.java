/** Times each feature of a real {@code up} at a usual size and at ten times that, to show how its cost grows. */
package dev.tickhost.benchmarks.features;
