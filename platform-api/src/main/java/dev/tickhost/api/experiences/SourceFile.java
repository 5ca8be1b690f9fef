package dev.tickhost.api.experiences;

/** A file for an editor. */
record SourceFile(String path, String text) {}
