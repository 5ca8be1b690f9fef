/** The Portal profile: what an experience is made of, and how its parts become a match. */
package dev.tickhost.portal;
