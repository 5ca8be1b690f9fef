/** Wakes waiters on every node when a row changes, through PostgreSQL's LISTEN and NOTIFY. */
package dev.tickhost.api.notifications;
