/** The commands that work on a creator's files: check, new and export. */
package dev.tickhost.cli.project;
