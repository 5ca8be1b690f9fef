package dev.tickhost.cli.stress;

import dev.tickhost.cli.ShellText;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the command that plays a trial again.
 *
 * @param experience the arguments that name its files, map and inputs
 */
record Commands(List<String> experience) {
    String toPlay(Trial trial, long ticks) {
        return toPlay(trial) + " --ticks " + ticks;
    }

    /** A trial that was stopped while its bucket drained has to play on, for the script to be disabled. */
    String toPlay(TrialResult result) {
        return result.wasDraining()
                ? toPlay(result.trial())
                : toPlay(result.trial(), result.summary().ticks());
    }

    private String toPlay(Trial trial) {
        return "tickhost simulate " + experience.stream().map(ShellText::quoted).collect(Collectors.joining(" "))
                + " --hz " + trial.hz() + " --players " + trial.players() + " --seed " + trial.seed()
                + (trial.churn() ? " --churn" : "");
    }
}
