/** Real and simulated players, and their input. */
package dev.tickhost.easel.player;
