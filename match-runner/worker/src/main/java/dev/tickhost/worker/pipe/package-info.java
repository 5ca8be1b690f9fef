/** What a runner and its hosts say to each other over the hosts' standard streams. */
package dev.tickhost.worker.pipe;
