package dev.tickhost.cli.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickhost.cli.Example;
import dev.tickhost.cli.Invocation;
import dev.tickhost.cli.manual.Page.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptSamplesTest {
    @TempDir
    Path folder;

    static List<Sample> samples() {
        return Page.samplesIn("ts");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleTypeChecksPassesTheLintAndPlays(Sample sample) throws IOException, InterruptedException {
        run(sample.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mod.GetTeem(1);                                                                   | GetTeem
            export function OnPlayerDyed() {}                                                 | misspelled-handler
            export function OnPlayerDied() { throw new Error("too late"); }                   | too late
            import { expect, test } from "tickhost/test"; test("x", () => expect(1).toBe(2)); | 1 failed
            """)
    void aWrongSampleFails(String script, String cause) {
        assertThatThrownBy(() -> run(script)).hasMessageContaining(cause);
    }

    private void run(String script) throws IOException, InterruptedException {
        Path project = folder.resolve("skirmish");
        succeed("new", project, "--profile", script.contains("from \"easel\"") ? "easel" : "portal");
        Files.delete(project.resolve("main.test.ts"));
        boolean isTest = script.contains("from \"tickhost/test\"");
        Path file = Files.writeString(project.resolve(isTest ? "sample.test.ts" : "main.ts"), script);
        typeCheck(project);
        if (isTest) {
            Path skirmish = Example.copy("skirmish", folder.resolve("example")).folder();
            Files.copy(file, skirmish.resolve("sample.test.ts"));
            succeed("verify", skirmish, "--only", "sample.test.ts");
        } else {
            succeed("check", project, "--strict");
            succeed("simulate", project, "--seconds", 30);
        }
    }

    private static void typeCheck(Path project) throws IOException, InterruptedException {
        Path tsc = Page.CHECKOUT.resolve("node_modules/.bin/tsc");
        Process process = new ProcessBuilder(tsc.toString(), "-p", project.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    private static void succeed(Object... arguments) {
        Invocation run = Invocation.of(arguments);
        assertThat(run.status()).as("%s%s", run.out(), run.err()).isZero();
    }
}
