package dev.tickhost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"portal", "easel"})
    void aNewProjectPassesTheTypeCheckerAndTheLintAndScores(String profile) throws Exception {
        Path project = folder.resolve("my mode");
        assertThat(Invocation.of("new", project, "--profile", profile).status()).isZero();

        Path tsc = Path.of(System.getProperty("tickhost.checkout"), "node_modules/.bin/tsc");
        Process typeCheck = new ProcessBuilder(tsc.toString(), "-p", project.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(typeCheck.getInputStream()).isEmpty();
        assertThat(typeCheck.waitFor()).isZero();

        assertThat(Invocation.of("check", project, "--strict").out()).isEqualTo("It builds cleanly.\n");
        Invocation match = Invocation.of("simulate", project, "--seconds", 90, "--json");
        assertThat(match.status()).isZero();
        assertThat(match.summary().get("scores")).asString().containsPattern("=[1-9]");
    }

    @Test
    void newOverwritesNothing() throws IOException {
        Path mine = Files.writeString(folder.resolve("main.ts"), "mine");
        assertThat(Invocation.of("new", folder).status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(Invocation.of("new", folder, "--types-only").status()).isZero();
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("types/mod.d.ts")).content().contains("GetTeam");
    }

    @Test
    void checkFailsOnAWarningOnlyWhenStrict() throws IOException {
        Files.writeString(folder.resolve("main.ts"), "export function OnPlayerDeploy() {}");
        Invocation lenient = Invocation.of("check", folder);
        assertThat(lenient.status()).isZero();
        assertThat(lenient.out()).startsWith("main.ts:1:17: warning: ");
        Invocation strict = Invocation.of("check", folder, "--strict", "--json");
        assertThat(strict.status()).isEqualTo(ExitStatus.SCRIPT_FAILED);
        assertThat(strict.records().getFirst())
                .containsEntry("rule", "misspelled-handler")
                .containsEntry("column", 17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "simulate", "export"})
    void aScriptThatDoesNotBuildExitsWithTwoAndItsPlace(String command) throws IOException {
        Files.writeString(folder.resolve("main.ts"), "\nlet 5;");
        Invocation run = Invocation.of(command, folder);
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.out() + run.err()).startsWith("main.ts:2:5: error: ");
    }

    @Test
    void anExportPlaysTheSameMatchAsItsProject() {
        Path project = folder.resolve("mode");
        Path export = folder.resolve("mode.json");
        Invocation.of("new", project);
        assertThat(Invocation.of("export", project, "-o", export).status()).isZero();
        assertThat(Invocation.of("simulate", export, "--seconds", 30, "--json")
                        .summary()
                        .get("stateHash"))
                .isEqualTo(Invocation.of("simulate", project, "--seconds", 30, "--json")
                        .summary()
                        .get("stateHash"));
    }

    @Test
    void everySubcommandLoadsAndHasHelpWithAnExample() {
        assertThat(Tickhost.commandLine().getSubcommands().keySet())
                .contains("simulate", "check", "new", "export")
                .allSatisfy(name -> assertThat(Invocation.of(name, "--help").out())
                        .startsWith("Usage: tickhost " + name)
                        .containsPattern("(?s)\nExamples?:\n.*tickhost " + name));
        assertThat(Invocation.of("completion").out()).contains("--churn");
        assertThat(Invocation.of("simulat").err()).contains("Did you mean: tickhost simulate");
    }
}
