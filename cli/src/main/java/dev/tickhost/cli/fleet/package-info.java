/** The commands that run the platform, whole or one role at a time. */
package dev.tickhost.cli.fleet;
