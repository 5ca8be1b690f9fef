/** The handlers that scripts export, and the queue through which every event reaches them. */
package dev.tickhost.portal.event;
