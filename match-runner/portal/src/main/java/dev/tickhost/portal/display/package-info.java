/** What players see besides widgets: the scoreboard, notifications and icons in the world. */
package dev.tickhost.portal.display;
