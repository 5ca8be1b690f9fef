package dev.tickhost.portal.map;

/** A mistake that does not stop a map from loading, at the entry that has it. */
public record MapWarning(String message, int line, int column) {}
