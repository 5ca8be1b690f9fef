/** Checks on what scripts pass in. */
package dev.tickhost.easel.argument;
