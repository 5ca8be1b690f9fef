/** What reading and building creators' files costs, at a usual size and ten times that. */
package dev.tickhost.benchmarks.files;
