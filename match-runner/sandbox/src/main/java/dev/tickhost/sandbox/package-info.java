/**
 * The QuickJS binding, through the foreign function API. Pointers are plain longs, and a JSValue is two: payload and
 * tag. QuickJS is C, so this contains a script's time and memory but is no security boundary: the host process is.
 */
package dev.tickhost.sandbox;
