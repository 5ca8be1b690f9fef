package dev.tickhost.experience;

import static dev.tickhost.experience.Samples.build;
import static dev.tickhost.experience.Samples.refusal;
import static dev.tickhost.experience.Samples.script;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.script.StackFrame;
import dev.tickhost.experience.bundle.SourceMaps;
import dev.tickhost.experience.export.EditorExport;
import dev.tickhost.experience.upload.LocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that a creator's own build would keep, and that TypeScript's rules alone would leave out. */
class JoiningTest {
    private static final String MAIN = "const LIVES = 3;\nexport function OngoingGlobal() { new Hud().show(); }";

    @Test
    void aProjectWithNoImportsIsJoinedSoThatEachFileFollowsWhatItsTopLevelCodeNeeds() {
        Build built = build(
                "src/main.ts", MAIN,
                "src/a/hud.ts", "class Hud extends Panel {\n  show() { return total; }\n}",
                "src/a/total.ts", "const total = twice();\nexport function OnPlayerDied() {}",
                "src/b/panel.ts", "\uFEFFclass Panel {}\r\nfunction twice() {\r\n  return 2 * LIVES;\r\n}",
                "tools/build.ts", "const elsewhere = 1;");

        assertThat(script(built).javascript())
                .containsSubsequence("class Panel", "class Hud", "const LIVES", "const total")
                .containsSubsequence("export {", "OnPlayerDied")
                .doesNotContain("elsewhere");
        assertThat(built.findings()).anyMatch(finding -> finding.message().contains("4 files are joined"));
        assertThat(EditorExport.scriptText(built.experience(), script(built))).contains("class Panel");
    }

    @Test
    void placesInAJoinedProjectAreThoseOfItsFiles() {
        var script = script(build("main.ts", MAIN, "a.ts", "let a;\r\n\r\n", "hud.ts", "\nclass Hud {}"));
        int line = script.javascript().lines().toList().indexOf("class Hud {") + 1;

        assertThat(SourceMaps.of(script).locate(new StackFrame("f", "", line, 1)))
                .isEqualTo(new StackFrame("f", "hud.ts", 2, 1));
        assertThat(refusal("main.ts", MAIN, "a.ts", "let a;", "hud.ts", "class Hud {}\nlet 5;"))
                .startsWith("hud.ts:2:5: error");
    }

    @Test
    void aScriptIsJoinedNeitherToAnotherVersionOfItselfNorForANameOfItsOwn() {
        assertThat(script(build("main.ts", MAIN, "old.ts", MAIN + "\nclass Hud {}"))
                        .javascript())
                .doesNotContain("class Hud");
        assertThat(script(build("main.ts", "export const f = (player) => player;", "b.ts", "let player = 'b';"))
                        .javascript())
                .doesNotContain("\"b\"");
    }

    @Test
    void aFileThatIsImportedOnlyForUnusedNamesKeepsItsHandlers(@TempDir Path project) throws IOException {
        Path entry = Files.createDirectories(project.resolve("src")).resolve("main.ts");
        Files.writeString(entry, "import { Shape } from '../deaths';\nimport type { T } from './types';");
        Files.writeString(project.resolve("deaths.ts"), "export type Shape = 1;\nexport function OnPlayerDied() {}");
        Files.writeString(project.resolve("src/types.ts"), "export function OnMandown() {}");

        for (Path given : List.of(entry, project)) {
            assertThat(script(build(LocalFiles.read(List.of(given), null))).javascript())
                    .contains("export { OnPlayerDied as OnPlayerDied };")
                    .doesNotContain("OnMandown");
        }
    }

    @Test
    void suchAFileThatDoesNotBuildIsLeftOutWithAWarning() {
        assertThat(build("main.ts", "import { T } from './a';", "a.ts", "import 'node:fs';")
                        .findings())
                .singleElement()
                .asString()
                .startsWith("a.ts:1:8: warning")
                .contains("node:fs", "left out");
    }
}
