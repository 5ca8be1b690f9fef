/** Scripts' requests to the leaderboard store, and its answers. */
package dev.tickhost.easel.leaderboard;
