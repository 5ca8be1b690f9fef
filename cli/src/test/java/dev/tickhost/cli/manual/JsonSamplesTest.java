package dev.tickhost.cli.manual;

import static dev.tickhost.cli.fleet.Command.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.tickhost.cli.Example;
import dev.tickhost.cli.Invocation;
import dev.tickhost.cli.fleet.Rest;
import dev.tickhost.cli.fleet.SharedUp;
import dev.tickhost.cli.manual.Page.Sample;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a user writes or sends goes to its real reader. What Tickhost writes is compared with the real thing. */
@ExtendWith(SharedUp.Resolver.class)
class JsonSamplesTest {
    private static final String POINTER_GAME = """
            import { Pointer, World } from "easel";
            World.on(Pointer, () => console.log("pointed"));""";

    private final SharedUp up;
    private final Rest rest;
    private final List<JsonNode> received = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    JsonSamplesTest(SharedUp up) {
        this.up = up;
        this.rest = up.rest();
    }

    static List<Sample> samples() {
        return Page.samplesIn("json");
    }

    @AfterEach
    void stopMatches() {
        up.stopMatches();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleIsAcceptedOrIsWhatTickhostSends(Sample sample) throws IOException {
        check(sample.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"at": 1, "action": "fly"}                        | fly
            {"mutators": {}, "mapRotation": [{"map": "Cairo"}]} | has no id
            {"type": "log", "text": "hi"}                     | message
            {"type": "novel"}                                 | No test knows
            """)
    void aWrongSampleFails(String text, String cause) {
        assertThatThrownBy(() -> check(text)).hasMessageContaining(cause);
    }

    private void check(String text) throws IOException {
        JsonNode first = JsonMapper.shared()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(text)
                .next();
        if (first.has("at")) {
            simulate(Example.ALL.resolve("skirmish"), "--inputs", Files.writeString(folder.resolve("inputs"), text));
        } else if (first.has("mutators")) {
            settings(first, text);
        } else if (first.has("problems")) {
            refusal(first);
        } else {
            switch (first.path("type").asString()) {
                case "log" -> logLine(first);
                case "frame" -> frame(first);
                case "action" -> action(text);
                case "seek" -> seek(first, text);
                default -> fail("No test knows what to do with " + text);
            }
        }
    }

    private void settings(JsonNode sample, String text) throws IOException {
        Path project = Example.copy("skirmish", folder).folder();
        Files.writeString(project.resolve("experience.json"), text);
        for (String map : sample.findValuesAsString("spatialFile")) {
            Files.createDirectories(project.resolve(map).resolveSibling(""));
            Files.copy(Example.ALL.resolve("conquest/valley.spatial.json"), project.resolve(map));
        }
        simulate(project, "--players", 16);
        JsonNode export =
                JsonMapper.shared().readTree(Invocation.of("export", project).out());
        assertThat(export.propertyNames()).containsAll(sample.propertyNames());
    }

    private void refusal(JsonNode sample) {
        assertThatThrownBy(() -> rest.push("broken", "\nlet x = ;")).satisfies(refused -> {
            JsonNode real = JsonMapper.shared()
                    .readTree(String.valueOf(refused.getMessage()).replaceFirst(".*?: 422 ", ""));
            assertThat(real.properties()).containsAll(sample.properties());
        });
    }

    private void logLine(JsonNode sample) {
        String line = simulate(Example.ALL.resolve("skirmish"), "--players", 1)
                .lines()
                .findFirst()
                .orElseThrow();
        assertSameShape(sample, JsonMapper.shared().readTree(line));
    }

    private void frame(JsonNode sample) {
        WebSocket viewer = rest.stream("/matches/" + startGame() + "/stream?topics=frames", received::add);
        until("a frame", () -> received.stream().anyMatch(message -> message.has("changed")));
        viewer.abort();
        assertSameShape(
                sample,
                received.stream()
                        .filter(message -> message.has("changed"))
                        .findFirst()
                        .orElseThrow());
    }

    private void action(String text) {
        String match = startGame();
        String path = rest.call("POST", "/matches/" + match + "/tickets", "{}")
                .get("path")
                .asString();
        WebSocket player = rest.stream(path.replaceFirst("^/api/v1", ""), received::add);
        until("the game to hear the action", () -> {
            assertThat(received).noneMatch(message -> message.has("reason"));
            player.sendText(text, true).join();
            return rest.log(match).contains("pointed");
        });
        player.abort();
    }

    private void seek(JsonNode sample, String text) {
        String match = startGame();
        rest.call("POST", "/matches/" + match + "/stop", "{}");
        until("the end", () -> rest.state(match).equals("ended"));
        String replay = rest.call("POST", "/matches/" + match + "/replays", "{}")
                .get("id")
                .asString();
        WebSocket viewer = rest.stream("/matches/" + replay + "/stream?topics=frames", received::add);
        until("the seek's answer", () -> {
            viewer.sendText(text, true).join();
            return received.stream()
                    .anyMatch(frame -> frame.at("/changed/replay/seekId").equals(sample.get("id")));
        });
        viewer.abort();
    }

    private String startGame() {
        String match = rest.startMatch(rest.push("pointer", POINTER_GAME), 30, 0);
        until("the first ticks", () -> rest.match(match).get("tick").asLong() > 0);
        return match;
    }

    private static String simulate(Path experience, String option, Object value) {
        Invocation run = Invocation.of("simulate", experience, "--seconds", 65, "--json", option, value);
        assertThat(run.status()).as("%s%s", run.out(), run.err()).isZero();
        return run.out();
    }

    private static void assertSameShape(JsonNode sample, JsonNode real) {
        assertThat(sample.propertyNames()).containsExactlyInAnyOrderElementsOf(real.propertyNames());
        real.forEachEntry((name, value) ->
                assertThat(sample.get(name).getNodeType()).as(name).isEqualTo(value.getNodeType()));
    }
}
