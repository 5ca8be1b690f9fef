/** {@code tickhost profile}: where a script's time goes. */
package dev.tickhost.cli.profile;
