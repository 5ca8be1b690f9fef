/** Variables, which block rules and TypeScript share. */
package dev.tickhost.portal.variable;
