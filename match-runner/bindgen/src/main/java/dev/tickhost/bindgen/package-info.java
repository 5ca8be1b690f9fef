/** Generates bindings at build time, so that calling a host function needs no reflection, at start-up or later. */
package dev.tickhost.bindgen;
