/** The runner and its host processes. */
package dev.tickhost.worker;
