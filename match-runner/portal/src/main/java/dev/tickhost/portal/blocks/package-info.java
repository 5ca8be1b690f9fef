/**
 * Block code. A workspace compiles to a JavaScript module that runs in the script's own runtime, so both halves share one
 * {@code mod}, one budget and one set of values. Rules that can wait become generators, and the rest plain functions.
 */
package dev.tickhost.portal.blocks;
