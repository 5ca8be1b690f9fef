/** The REST and WebSocket service. A node keeps no state outside PostgreSQL. Each feature has a package of its own. */
package dev.tickhost.api;
