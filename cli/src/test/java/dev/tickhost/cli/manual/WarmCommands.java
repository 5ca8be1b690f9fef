package dev.tickhost.cli.manual;

import dev.tickhost.cli.ExitStatus;
import dev.tickhost.cli.Tickhost;
import dev.tickhost.db.DatabaseAddress;
import dev.tickhost.worker.runner.RunnerSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import picocli.CommandLine;

/**
 * Runs the samples' {@code tickhost} commands one at a time in this JVM, which saves starting one for each. The script that
 * stands in for the launcher leaves a call's files in a folder, connects, and reads the exit status.
 */
final class WarmCommands {
    /** They build Tickhost or serve for good, and other tests run them. */
    private static final Set<String> ONLY_CHECKED = Set.of("up", "api", "runner", "test", "dist", "prepare");

    private WarmCommands() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Path call = Path.of(args[0]);
            Files.writeString(call.resolve("port"), Integer.toString(server.getLocalPort()));
            System.out.println("ready");
            while (true) {
                try (Socket caller = server.accept()) {
                    caller.getOutputStream().write('0' + run(call));
                }
            }
        }
    }

    private static int run(Path call) throws IOException, InterruptedException {
        String[] arguments = Files.readString(call.resolve("arguments")).split("\0", 0);
        Map<String, String> environment = Arrays.stream(
                        Files.readString(call.resolve("environment")).split("\0", 0))
                .map(entry -> entry.split("=", 2))
                .collect(Collectors.toMap(entry -> entry[0], entry -> entry[1]));
        try (InputStream in = Files.newInputStream(call.resolve("in"));
                var out = new PrintWriter(Files.newBufferedWriter(call.resolve("out")), true);
                var err = new PrintWriter(Files.newBufferedWriter(call.resolve("err")), true)) {
            System.setIn(in);
            CommandLine command = Tickhost.commandLine(arguments).setOut(out).setErr(err);
            if (ONLY_CHECKED.contains(arguments[0])) {
                command.setExecutionStrategy(_ -> checkSettings(arguments[0], environment));
            }
            return environment.containsKey("UNTIL_IT_PRINTS")
                    ? untilItPrints(command, arguments, call.resolve("out"))
                    : command.execute(arguments);
        }
    }

    private static int checkSettings(String command, Map<String, String> environment) {
        if (command.equals("runner")) {
            RunnerSettings.from(environment);
        } else if (command.equals("api")) {
            DatabaseAddress.parse(environment.getOrDefault("TICKHOST_DATABASE_URL", ""));
        }
        return ExitStatus.CLEAN;
    }

    private static int untilItPrints(CommandLine command, String[] arguments, Path out)
            throws IOException, InterruptedException {
        var status = new AtomicInteger();
        Thread thread = Thread.ofPlatform().start(() -> status.set(command.execute(arguments)));
        while (!thread.join(Duration.ofMillis(100))) {
            if (Files.size(out) > 0) {
                thread.interrupt();
                thread.join();
                return ExitStatus.CLEAN;
            }
        }
        return status.get();
    }
}
