package dev.tickhost.cli.replay;

import dev.tickhost.cli.simulate.Length;
import dev.tickhost.cli.simulate.TimedInput;
import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.engine.recording.Recording;
import java.util.List;

/**
 * A recording's inputs for another script: without the verdicts on the old one, and placed by match time, since the new
 * one may keep the 60 Hz that the old one lost.
 */
final class OutsideInputs {
    private final Recording recording;
    private final long lastTickAt60;

    OutsideInputs(Recording recording, boolean alwaysAt60) {
        this.recording = recording;
        if (alwaysAt60) {
            lastTickAt60 = Long.MAX_VALUE;
        } else if (recording.config().tickRate() == 30) {
            lastTickAt60 = 0;
        } else {
            lastTickAt60 = recording.inputs().stream()
                    .filter(stamped -> stamped.input() instanceof MatchInput.Throttle
                            || stamped.input().equals(new MatchInput.Grant(false)))
                    .mapToLong(Recording.Stamped::tick)
                    .findFirst()
                    .orElse(Long.MAX_VALUE);
        }
    }

    Length length() {
        return Length.ofSeconds(secondsAt(recording.lastTick()));
    }

    List<TimedInput> byTime() {
        return recording.inputs().stream()
                .filter(stamped -> !(stamped.input() instanceof MatchInput.Throttle
                        || stamped.input() instanceof MatchInput.Disable))
                .map(stamped -> new TimedInput(secondsAt(Math.max(0, stamped.tick() - 1)), stamped.input()))
                .toList();
    }

    private double secondsAt(long tick) {
        return (tick + Math.max(0, tick - lastTickAt60)) / 60.0;
    }
}
