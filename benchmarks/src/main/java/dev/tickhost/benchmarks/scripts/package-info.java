/** What scripts and the world cost in one process, beside the same scripts on Node. */
package dev.tickhost.benchmarks.scripts;
