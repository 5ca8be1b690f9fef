/** The JSON documents about a match that the command line, hosts and platform-api all write. */
package dev.tickhost.experience.report;
