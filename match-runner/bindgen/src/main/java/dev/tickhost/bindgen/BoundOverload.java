package dev.tickhost.bindgen;

/**
 * One overload, as pieces of Java source.
 *
 * @param metadata an expression that makes its {@code Overload}
 * @param body statements that call the method on {@code receiver} with {@code arguments}, and return the result
 */
record BoundOverload(String metadata, String body) {}
