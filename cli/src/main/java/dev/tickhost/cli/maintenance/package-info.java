/** The commands that work on an installation's database directly, whether or not a server is running. */
package dev.tickhost.cli.maintenance;
