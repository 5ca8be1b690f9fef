/** The runner's end of the live link: frames out to API nodes, and players' inputs in. */
package dev.tickhost.worker.live;
