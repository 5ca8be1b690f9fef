/** Bodies, colliders, contacts and queries, on dyn4j. */
package dev.tickhost.easel.physics;
