package dev.tickhost.bindgen;

/**
 * One overload, as pieces of Java source.
 *
 * @param metadata an expression that makes its {@code Overload}
 * @param body statements that call the method on {@code receiver} and answer {@code call} with the result
 */
record BoundOverload(String metadata, String body) {}
