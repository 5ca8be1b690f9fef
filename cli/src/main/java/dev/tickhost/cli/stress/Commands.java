package dev.tickhost.cli.stress;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the command that plays a trial again.
 *
 * @param experience the arguments that name its files and map
 */
record Commands(List<String> experience) {
    String toPlay(Trial trial, long ticks) {
        return "tickhost simulate " + experience.stream().map(Commands::quoted).collect(Collectors.joining(" "))
                + " --hz " + trial.hz() + " --players " + trial.players() + " --seed " + trial.seed()
                + (trial.churn() ? " --churn" : "") + " --ticks " + ticks;
    }

    String toPlay(TrialResult result) {
        return toPlay(result.trial(), result.summary().ticks());
    }

    private static String quoted(String argument) {
        return argument.matches("[\\w./:=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
