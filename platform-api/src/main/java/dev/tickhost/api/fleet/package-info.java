/** The whole fleet at a glance, for administrators and for Prometheus. */
package dev.tickhost.api.fleet;
