package dev.tickhost.cli.simulate;

import dev.tickhost.engine.input.MatchInput;

/** An input that takes effect in the first tick after this match time. */
public record TimedInput(double seconds, MatchInput input) {}
