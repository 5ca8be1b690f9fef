/** What a script may spend, and the verdict when it spends more. */
package dev.tickhost.engine.budget;
