package dev.tickhost.portal.blocks;

/**
 * Something wrong with a workspace. The message names the rule and the block.
 *
 * @param error whether it stops the workspace from running
 * @param line where the block starts in the file, from 1
 */
public record BlockProblem(boolean error, String message, int line, int column) {}
