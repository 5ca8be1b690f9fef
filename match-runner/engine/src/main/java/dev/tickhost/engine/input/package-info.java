/** Everything that enters a match from outside. The same version, seed and inputs give the same match. */
package dev.tickhost.engine.input;
