/** How each match did, second by second. */
package dev.tickhost.api.health;
