package dev.tickhost.cli.stress;

import dev.tickhost.cli.CommandException;
import dev.tickhost.cli.ExitStatus;
import dev.tickhost.cli.ExperienceFiles;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.experience.ExperienceBuilder;
import dev.tickhost.experience.ExperiencePackage;
import dev.tickhost.experience.Profiles;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "stress",
        description = "Play many matches, to find where the script breaks its budgets, leaks or throws.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  tickhost stress my-mode",
            "  tickhost stress my-mode --hz 30 --players 32,64 --seconds 600 --json",
            "",
            "Exit status: 0 clean; 1 a broken budget, an uncaught error, or memory that",
            "runs out within an hour."
        })
final class StressCommand implements Callable<Integer> {
    private static final int MAX_SEEDS = 1_000;
    private static final int MAX_SECONDS = 86_400;
    private static final int MAX_JOBS = 1_024;

    @Spec
    CommandSpec spec;

    @Mixin
    ExperienceFiles files;

    @Option(names = "--players", paramLabel = "N", split = ",", description = "Default: 4,16,32,64,100.")
    List<Integer> players = List.of(4, 16, 32, 64, 100);

    @Option(names = "--hz", paramLabel = "30|60", split = ",", description = "Default: both. Easel has only 60.")
    List<Integer> rates = List.of(30, 60);

    @Option(names = "--seeds", paramLabel = "N", description = "Play seeds 1 to N of each. Default: 2.")
    int seeds = 2;

    @Option(names = "--seconds", paramLabel = "S", description = "The match time of each. Default: 120.")
    int seconds = 120;

    @Option(names = "--no-churn", description = "Nobody leaves or joins late.")
    boolean noChurn;

    @Option(names = "--map", paramLabel = "NAME", description = "A map of the rotation. Default: the first.")
    @Nullable
    String map;

    @Option(names = "--jobs", paramLabel = "N", description = "Matches at once. Default: one for each core.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print JSON Lines.")
    boolean json;

    @Override
    public Integer call() {
        players.forEach(count -> requireWithin("--players", count, 0, MatchConfig.MAX_SIMULATED_PLAYERS));
        requireWithin("--seeds", seeds, 1, MAX_SEEDS);
        requireWithin("--seconds", seconds, 1, MAX_SECONDS);
        requireWithin("--jobs", jobs, 1, MAX_JOBS);
        if (players.isEmpty() || rates.isEmpty() || !List.of(30, 60).containsAll(rates)) {
            throw new CommandException("--players takes numbers, such as 8,64, and --hz takes 30, 60 or 30,60");
        }
        ProfileFactory factory = factory(
                ExperienceBuilder.local().withoutLint().build(files.read()).experience());
        Findings findings;
        try (ExecutorService cores = Executors.newFixedThreadPool(jobs)) {
            findings = new Sweep(factory, cores, this::showProgress).run(grid(factory));
        }
        showProgress("");
        List<String> arguments = new ArrayList<>(files.arguments());
        if (map != null) {
            arguments.addAll(List.of("--map", map));
        }
        var commands = new Commands(arguments);
        spec.commandLine()
                .getOut()
                .println(json ? JsonFindings.of(findings, commands) : TextFindings.of(findings, commands));
        return findings.isClean() ? ExitStatus.CLEAN : ExitStatus.SCRIPT_FAILED;
    }

    private ProfileFactory factory(ExperiencePackage experience) {
        try {
            return Profiles.factory(experience, map);
        } catch (IllegalArgumentException noSuchMap) {
            throw new CommandException(String.valueOf(noSuchMap.getMessage()), noSuchMap);
        }
    }

    private List<Trial> grid(ProfileFactory factory) {
        List<Trial> grid = new ArrayList<>();
        for (int hz : new TreeSet<>(factory.alwaysAt60() ? List.of(60) : rates)) {
            for (int count : new TreeSet<>(players)) {
                for (int seed = 1; seed <= seeds; seed++) {
                    grid.add(new Trial(hz, count, seed, !noChurn, seconds));
                }
            }
        }
        return grid;
    }

    private void showProgress(String text) {
        if (Boolean.getBoolean("tickhost.terminal")) {
            PrintWriter terminal = spec.commandLine().getErr();
            terminal.print("\r\033[K" + text);
            terminal.flush();
        }
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new CommandException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
