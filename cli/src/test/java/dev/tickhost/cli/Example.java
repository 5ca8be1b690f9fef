package dev.tickhost.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A copy of one of the examples, to plant a fault in. */
public record Example(Path folder) {
    public static final Path ALL = Path.of(System.getProperty("tickhost.checkout"), "examples");

    /** Does more in each tick until it sees the drop to 30 Hz, which so comes on a machine of any speed. */
    public static final String WORK_UNTIL_30_HZ = """
            let work = 1e5;
            let lastMillis = 0;
            function workUntil30Hz() {
              const gap = Date.now() - lastMillis;
              lastMillis = Date.now();
              work = gap > 30 && gap < 40 ? 0 : work * 1.02;
              for (let i = 0; i < work; i++) {}
            }
            """;

    public static Example copy(String name, Path into) throws IOException {
        Path folder = Files.createDirectories(into.resolve(name));
        try (Stream<Path> files = Files.list(ALL.resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        return new Example(folder);
    }

    public Example replace(String text, String replacement) throws IOException {
        String script = Files.readString(folder.resolve("main.ts"));
        assertThat(script).contains(text);
        Files.writeString(folder.resolve("main.ts"), script.replace(text, replacement));
        return this;
    }

    public Example append(String code) throws IOException {
        Files.writeString(folder.resolve("main.ts"), Files.readString(folder.resolve("main.ts")) + code);
        return this;
    }

    /** How a stack frame names the line that is marked as the fault. */
    public String faultyLine() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("main.ts"));
        String marked = lines.stream()
                .filter(line -> line.endsWith("// fault"))
                .findFirst()
                .orElseThrow();
        return "(main.ts:" + (lines.indexOf(marked) + 1) + ":";
    }

    /** Skirmish, with a list of players that is made once, and so lacks whoever joins later. */
    public static Example withLateJoinCrash(Path into) throws IOException {
        return copy("skirmish", into)
                .replace("  if (mod.IsPlayerValid(player)) mod.SkipManDown(player, true);", """
                          if (mod.IsPlayerValid(player)) mod.SkipManDown(player, true);
                          if (lives) lives.get(mod.GetObjId(player))!.count++; // fault""")
                .replace("  records.delete(playerId);", "  records.delete(playerId);\n  lives?.delete(playerId);")
                .replace("  mod.SetGameModeTargetScore(TARGET_KILLS);", """
                          mod.SetGameModeTargetScore(TARGET_KILLS);
                          mod.Wait(5).then(() => (lives = new Map([...records.keys()].map((id) => [id, { count: 0 }]))));""")
                .append("let lives: Map<number, { count: number }> | undefined;\n");
    }
}
