/** Plays a recorded match again: the {@code replay} command. */
package dev.tickhost.cli.replay;
