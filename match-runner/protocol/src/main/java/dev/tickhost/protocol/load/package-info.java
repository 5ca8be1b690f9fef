/** What a match's seconds say about its budgets. {@code tickhost stress} and the 60 Hz qualifying match share it. */
package dev.tickhost.protocol.load;
