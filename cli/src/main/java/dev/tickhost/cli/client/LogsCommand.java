package dev.tickhost.cli.client;

import dev.tickhost.cli.ExitStatus;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "logs",
        description = "Print a match's log, oldest line first.",
        footer = {
            "",
            "With --follow the exit status is 1 if the script was disabled or threw, and 3 if the match was lost.",
            "",
            "Example:",
            "  tickhost logs \"$match\" --follow"
        })
final class LogsCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    LoginFile login;

    @Parameters(paramLabel = "MATCH", description = "The id that run printed.")
    UUID match;

    @Option(
            names = {"-f", "--follow"},
            description = "Go on until the match ends, through lost connections.")
    boolean follow;

    @Option(names = "--json", description = "Print JSON Lines.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        var log = new MatchLog(login.connect(), match, spec.commandLine(), json);
        if (follow) {
            return log.follow();
        }
        log.printStored();
        return ExitStatus.CLEAN;
    }
}
