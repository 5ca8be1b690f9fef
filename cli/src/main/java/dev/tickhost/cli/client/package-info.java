/** The commands that work against a server, through its public API. */
package dev.tickhost.cli.client;
