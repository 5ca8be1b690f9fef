package dev.tickhost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a small checkout whose JDK, Node and Maven are scripts that say how they were called. */
class LauncherTest {
    @TempDir
    Path root;

    @Test
    void aCheckoutIsBuiltOnlyWhenItsSourcesChangeAndBuildOutputGoesToStandardError() throws Exception {
        Path launcher = checkout("node", "npm", "mvn");
        Invocation first = run(launcher, "stress", "a b");
        assertThat(first.err()).contains("maven ran");
        assertThat(first.out()).doesNotContain("maven").endsWith("tickhost-cli.jar\nstress\na b\n");
        assertThat(run(launcher, "stress").err()).isEmpty();

        Files.setLastModifiedTime(
                launcher.resolveSibling("pom.xml"), FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(run(launcher, "stress").err()).contains("maven ran");
    }

    @Test
    void eachMissingPrerequisiteGetsOneLine() throws Exception {
        Invocation run = run(checkout(), "stress");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("install Node 20"),
                        line -> assertThat(line).contains("install Maven 3.8"));
    }

    @Test
    void anUnpackedDistributionNeedsOnlyTheJdkAndWorksThroughALink() throws Exception {
        Path launcher = distribution();
        Invocation run = run(Files.createSymbolicLink(root.resolve("link"), launcher), "--version");
        assertThat(run.out()).contains("-Dtickhost.home=" + root.toRealPath() + "/with space\n");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aCacheIsRecordedOnceForEachJdkBuildAndUsedFromThenOn() throws Exception {
        Path launcher = distribution();

        Invocation first = run(launcher, "simulate");
        assertThat(first.err()).contains("preparing a fast start");
        assertThat(first.out()).contains("-XX:AOTCache=" + root.toRealPath() + "/with space/lib/commands-");
        assertThat(run(launcher, "simulate")).isEqualTo(new Invocation(0, first.out(), ""));

        Files.writeString(root.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\nIMPLEMENTOR=\"Another\"\n");
        assertThat(run(launcher, "simulate").err()).contains("preparing a fast start");
        assertThat(launcher.resolveSibling("lib").toFile().list()).hasSize(2);
    }

    @Test
    void aSignalWhileACacheIsRecordedCancelsTheCommandAndLeavesNothing() throws Exception {
        Path launcher = distribution();
        program("jdk/bin/java", "echo ran; kill -TERM $PPID; exit 143");

        Invocation cancelled = run(launcher, "stop");

        assertThat(cancelled.status()).isEqualTo(130);
        assertThat(cancelled.out()).isEmpty();
        assertThat(launcher.resolveSibling("lib").toFile().list()).containsExactly("tickhost-cli.jar");
    }

    @Test
    void aDistributionsServerNeverWaitsForItsCacheButSaysHowToGetOne() throws Exception {
        Path launcher = distribution();

        Invocation cold = run(launcher, "up");
        assertThat(cold.err()).hasLineCount(1).contains("tickhost prepare");
        assertThat(cold.out()).doesNotContain(".aot");

        assertThat(run(launcher, "prepare").status()).isZero();
        Invocation prepared = run(launcher, "up");
        assertThat(prepared.out()).contains("/lib/server-", "/lib/hosts-");
        assertThat(prepared.err()).isEmpty();
    }

    private Path distribution() throws IOException {
        Path launcher = checkout();
        Files.delete(launcher.resolveSibling("pom.xml"));
        program("with space/lib/tickhost-cli.jar", "");
        return launcher;
    }

    private Path checkout(String... tools) throws IOException {
        program("jdk/bin/java", """
                printf '%s\\n' ${TICKHOST_RUNNER_HOST_CACHE:+"$TICKHOST_RUNNER_HOST_CACHE"} "$@"
                [[ $* != *HostsRehearsal* ]] || echo cache >"${*: -1}"
                for it; do [[ $it != -XX:AOTCacheOutput=* ]] || echo cache >"${it#*=}"; done""");
        program("jdk/bin/javac", "");
        Files.writeString(root.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        Map<String, String> bodies = Map.of(
                "node", "echo v20.1.0",
                "npm", "",
                "mvn",
                        "[[ $1 == --version ]] && exit; echo maven ran; mkdir -p cli/target/tickhost/lib; touch cli/target/tickhost/lib/tickhost-cli.jar");

        for (String tool : tools) {
            program("bin/" + tool, bodies.getOrDefault(tool, ""));
        }
        for (String tool :
                List.of("dirname", "readlink", "find", "mkdir", "flock", "touch", "mv", "rm", "cksum", "stat")) {
            program("bin/" + tool, "exec \"$(command -pv " + tool + ")\" \"$@\"");
        }
        Path checkout = Files.createDirectory(root.resolve("with space"));
        Files.writeString(checkout.resolve("pom.xml"), "");
        return program(
                "with space/tickhost", Files.readString(Path.of(System.getProperty("tickhost.checkout"), "tickhost")));
    }

    private Path program(String name, String body) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/bash\n" + body + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Invocation run(Path launcher, String... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command)
                .redirectOutput(root.resolve("out").toFile())
                .redirectError(root.resolve("err").toFile());
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        root.resolve("bin").toString(),
                        "JAVA_HOME",
                        root.resolve("jdk").toString(),
                        "TICKHOST_FAST_START",
                        "on"));
        int status = builder.start().waitFor();
        return new Invocation(status, Files.readString(root.resolve("out")), Files.readString(root.resolve("err")));
    }
}
