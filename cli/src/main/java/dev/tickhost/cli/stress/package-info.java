/** Many local matches, to find where an experience breaks: the {@code stress} command. */
package dev.tickhost.cli.stress;
