/**
 * The WebSocket routes of docs/websocket.md. A node has one feed for each match that it serves, and each connection is
 * a virtual thread that pulls from the feed at its client's pace. Nothing is ever queued for a client.
 */
package dev.tickhost.api.live;
