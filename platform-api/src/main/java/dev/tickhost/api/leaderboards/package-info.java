/** Named values for each player of an experience, kept across matches. */
package dev.tickhost.api.leaderboards;
