/** Serves the built web console, under a content security policy that lets no creator's text become code. */
package dev.tickhost.api.console;
