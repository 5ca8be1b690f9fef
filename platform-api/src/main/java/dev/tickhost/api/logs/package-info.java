/** Matches' log lines and grouped errors. */
package dev.tickhost.api.logs;
