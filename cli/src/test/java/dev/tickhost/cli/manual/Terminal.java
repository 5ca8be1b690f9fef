package dev.tickhost.cli.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.cli.Example;
import dev.tickhost.cli.fleet.Command;
import dev.tickhost.cli.fleet.SharedUp;
import dev.tickhost.cli.manual.Page.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.util.FileSystemUtils;

/** A reader's folder and shell, with the launcher, the examples, and the data of a running {@code up}. */
final class Terminal implements AutoCloseable {
    private static final Pattern NEEDS_OTHER_TOOLS =
            Pattern.compile("(?m)^(docker|kubectl|mvn|\\./tickhost (benchmark|fuzz))\\b");
    private static final Pattern CHECKOUT_PATH = Pattern.compile("\\b(deploy|benchmarks)/\\S+");
    private static final String LAUNCHER = """
            #!/usr/bin/env bash
            cd "$CALL" && printf '%s\\0' "$@" >arguments && env -0 >environment && cat >in || exit 9
            status=$(cat <"/dev/tcp/127.0.0.1/$(<port)")
            cat out && cat err >&2
            exit "${status:-9}"
            """;
    private static final String PROLOGUE = """
            set -euo pipefail
            type -p jq >/dev/null || jq() { node -p "JSON.parse(require('fs').readFileSync(0))$2"; }
            """;

    private final Path folder;
    private final Path call;
    private final SharedUp up;
    private final Command commands;

    Terminal(Path folder, SharedUp up) throws IOException {
        this.folder = folder;
        this.up = up;
        call = Files.createDirectory(folder.resolve(".call"));
        FileSystemUtils.copyRecursively(Example.ALL, folder.resolve("examples"));
        Files.createSymbolicLink(folder.resolve(".tickhost"), up.data());
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("tickhost"), LAUNCHER), PosixFilePermissions.fromString("rwx------"));
        commands = new Command(WarmCommands.class, folder, Map.of("XDG_CONFIG_HOME", call.toString()), call.toString())
                .awaitOutput("ready");
    }

    /** Types the page's shell samples into one bash, and fails at the first that goes wrong. */
    void follow(Page page) throws IOException, InterruptedException {
        String script = page.samples().stream().map(Terminal::script).collect(joining());
        Path output = call.resolve("page");
        var builder = new ProcessBuilder("bash", "-c", PROLOGUE + script.replace("http://127.0.0.1:8080", up.url()))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().putAll(Map.of("PATH", folder + ":" + System.getenv("PATH"), "CALL", call.toString()));
        Process bash = builder.start();
        bash.getOutputStream().close();
        if (!bash.waitFor(Command.PATIENCE)) {
            bash.destroyForcibly();
        }
        assertThat(bash.waitFor())
                .as("The shell's exit status, after:%n%s", Files.readString(output))
                .isZero();
    }

    @Override
    public void close() throws IOException {
        commands.close();
        Files.delete(folder.resolve(".tickhost"));
    }

    private static String script(Sample sample) {
        String body = switch (sample.language()) {
            case "sh" ->
                NEEDS_OTHER_TOOLS.matcher(sample.text()).find() ? checkingPaths(sample) : obeyingComments(sample);
            case "console" -> comparingOutput(sample);
            default -> "";
        };
        return body.isEmpty() ? "" : "echo '== " + sample.place() + "'\n" + body;
    }

    private static String obeyingComments(Sample sample) {
        return sample.text()
                .replaceAll("(?m)^(.*)# exits with (\\d)$", "status=0; $1 || status=\\$?; test \\$status = $2")
                .replaceAll("(?m)^.*# .*Ctrl-C.*$", "UNTIL_IT_PRINTS=1 $0");
    }

    private static String comparingOutput(Sample sample) {
        String commands = sample.text().replaceAll("(?m)^(?!\\$ ).*\n", "").replaceAll("(?m)^\\$ ", "");
        String shown = sample.text().replaceAll("(?m)^\\$ .*\n", "");
        return "{\n" + commands + "} >\"$CALL/printed\"\ndiff - \"$CALL/printed\" <<'SHOWN'\n" + shown + "SHOWN\n";
    }

    private static String checkingPaths(Sample sample) {
        return CHECKOUT_PATH
                .matcher(sample.text())
                .results()
                .map(path -> "ls -d '" + Page.CHECKOUT.resolve(path.group()) + "'\n")
                .collect(joining());
    }
}
