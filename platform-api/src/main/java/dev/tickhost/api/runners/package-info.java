/** The runners: their leases, the routes that they call, and what administrators see of them. */
package dev.tickhost.api.runners;
