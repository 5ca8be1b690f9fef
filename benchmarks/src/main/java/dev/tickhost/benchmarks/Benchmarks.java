package dev.tickhost.benchmarks;

import dev.tickhost.benchmarks.fleet.FleetBenchmark;
import dev.tickhost.benchmarks.platform.PlatformBenchmark;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The list of benchmarks. */
@Command(
        name = "tickhost benchmark",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {FleetBenchmark.class, PlatformBenchmark.class, ReplayBenchmark.class, WorldBenchmark.class})
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks()).execute(arguments));
    }
}
