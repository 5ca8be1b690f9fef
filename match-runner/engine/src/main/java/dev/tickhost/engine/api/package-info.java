/** How Java methods become functions that scripts call, and the values that cross between the two. */
package dev.tickhost.engine.api;
