package dev.tickhost.cli.launcher;

import dev.tickhost.cli.Installation;
import dev.tickhost.cli.Tickhost;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Runs the quick commands on every example, while the JDK records its ahead-of-time cache. The launcher then starts those
 * commands from that cache, with their classes already loaded and linked.
 */
public final class CommandsRehearsal {
    private CommandsRehearsal() {}

    public static void main(String[] args) throws IOException {
        try (Stream<Path> examples = Files.list(Installation.home().resolve("examples"))) {
            for (Path example : examples.filter(Files::isDirectory).sorted().toList()) {
                run("simulate", example.toString(), "--seconds", "30");
                run("simulate", example.toString(), "--seconds", "1", "--json");
                run("check", example.toString());
            }
        }
    }

    static void run(String... args) {
        var nowhere = new PrintWriter(Writer.nullWriter());
        Tickhost.commandLine(args).setOut(nowhere).setErr(nowhere).execute(args);
    }
}
