package dev.tickhost.easel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.easel.paint.Items;
import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.input.StoreRequest;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    private static final MatchConfig UNHURRIED =
            MatchConfig.DEFAULT.withBudgets(new Budgets(60_000, 50, 60_000, 64 << 20));

    @ParameterizedTest
    @CsvSource({"air-hockey, goals", "asteroids, best"})
    void simulatedPlayersScoreAndReachTheLeaderboardOnScreen(String example, String field) throws Exception {
        try (Game game = new Game(bundle(example), UNHURRIED.withPlayers(6, false, true))) {
            assertThat(game.run(3600).output()).isEmpty();
            assertThat(game.requests)
                    .anyMatch(request -> request instanceof StoreRequest.Write write
                            && write.field().equals(field));
            assertThat(game.frame().changed().values())
                    .anyMatch(item -> item.value() instanceof Items.Text text
                            && text.pose() == null
                            && text.text().contains("Bot "));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"air-hockey", "asteroids"})
    void aPersonSteersByKeyboardAndByPointer(String example) throws Exception {
        try (Game game = new Game(bundle(example), UNHURRIED)) {
            Map<String, Scene.Item> start = game.join("a").run(2).frame().changed();
            String avatar = start.values().stream()
                    .map(item -> item.value() instanceof Items.Text text
                                    && text.text().equals("Player a")
                            ? text.pose()
                            : null)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            Items.Pose before = pose(start, avatar);
            Items.Pose raised =
                    pose(game.act("a", "buttonDown", "ArrowUp").run(20).frame().changed(), avatar);
            assertThat(raised.y()).isLessThan(before.y() - 1);
            game.act("a", "buttonUp", "ArrowUp").point("a", before.x() - 40, before.y());
            assertThat(pose(game.run(70).frame().changed(), avatar).x()).isLessThan(before.x() - 3);
            assertThat(game.output()).isEmpty();
        }
    }

    private static Items.Pose pose(Map<String, Scene.Item> items, String key) {
        return (Items.Pose) Objects.requireNonNull(items.get(key)).value();
    }

    private static String bundle(String example) throws IOException {
        Path entry = Path.of(System.getProperty("tickhost.checkout"), "examples", example, "main.ts");
        Process esbuild = new ProcessBuilder(
                        System.getProperty("tickhost.esbuild"),
                        entry.toString(),
                        "--bundle",
                        "--format=esm",
                        "--external:easel",
                        "--log-level=warning")
                .redirectErrorStream(true)
                .start();
        return new String(esbuild.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
