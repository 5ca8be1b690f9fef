package dev.tickhost.experience;

import static dev.tickhost.experience.Samples.MAP;
import static dev.tickhost.experience.Samples.SCRIPT;
import static dev.tickhost.experience.Samples.build;
import static dev.tickhost.experience.Samples.refusal;
import static dev.tickhost.experience.Samples.script;
import static dev.tickhost.experience.Samples.upload;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickhost.experience.ExperiencePackage.MapFile;
import dev.tickhost.experience.content.Json;
import dev.tickhost.experience.content.Rotation;
import dev.tickhost.experience.export.EditorExport;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private final ExperiencePackage imported =
            build("any.json", Samples.export()).experience();

    @Test
    void anExportIsUnpackedIntoEditableFilesThatBuildTheSamePackage() {
        assertThat(imported.sources().files().keySet())
                .containsExactlyInAnyOrder(
                        "mode.ts",
                        "texts.strings.json",
                        "workspace.json",
                        "maps/a.spatial.json",
                        "maps/2-a.spatial.json",
                        "experience.json");
        assertThat(build(imported.sources()).experience().id()).isEqualTo(imported.id());
    }

    @Test
    void mapsComeFromTheRotationAndNotFromLeftoverAttachments() {
        assertThat(imported.maps()).extracting(MapFile::spatial).containsExactly(Samples.map(1), Samples.map(2), null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MP_Tungsten-ModBuilderCustom0", "tungsten", "2", "2-a.spatial.json"})
    void aMapIsChosenByNamePartNumberOrFile(String name) {
        assertThat(Rotation.choose(imported.maps(), name))
                .isEqualTo(imported.maps().get(1));
    }

    @Test
    void aMapsNameComesBeforeAnotherMapsNumber() {
        MapFile namedOne = new MapFile("1", "1.spatial.json", Samples.map(1));
        assertThat(Rotation.choose(List.of(new MapFile("2", "2.spatial.json", Samples.map(2)), namedOne), "1"))
                .isEqualTo(namedOne);
    }

    @Test
    void anUnknownOrUnclearMapNameListsTheMaps() {
        assertThatThrownBy(() -> Rotation.choose(imported.maps(), "Moon"))
                .hasMessageContainingAll("No map", "MP_Battery");
        assertThatThrownBy(() -> Rotation.choose(imported.maps(), "MP_")).hasMessageContaining("Several");
    }

    @Test
    void filesBesideAnExportTakeThePlaceOfItsOwn() {
        Build built = build(
                "e.json",
                Samples.export(),
                "fixed.ts",
                SCRIPT,
                "mine.json",
                MAP,
                "strings.json",
                "{\"hello\": \"Hi\"}");
        assertThat(script(built).entry()).isEqualTo("fixed.ts");
        assertThat(built.experience().mapNames()).startsWith("mine").hasSize(4);
        assertThat(built.experience().strings()).contains("\"Hi\"", "Score");
    }

    @Test
    void anExportRoundTrips() {
        byte[] written = EditorExport.write(imported);
        ExperiencePackage again = build(upload("again.json", written)).experience();
        assertThat(again).usingRecursiveComparison().ignoringFields("sources").isEqualTo(imported);
        assertThat(Json.readObject("", again.settings()))
                .containsKeys("mutators", "teamComposition", "assetRestrictions");
        assertThat(EditorExport.write(again)).isEqualTo(written);
    }

    @Test
    void aProjectIsExportedAsOneScriptOnItsBaseMap() {
        Build project = build("main.ts", "export { OnGameModeStarted } from './a.ts';", "a.ts", SCRIPT, "m.json", MAP);
        Build again = build(upload("e.json", EditorExport.write(project.experience())));
        assertThat(script(again).javascript())
                .contains("café", "export {\n  OnGameModeStarted")
                .doesNotContain("import");
        assertThat(again.experience().mapNames()).containsExactly("MP_Dumbo-ModBuilderCustom0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "original": "         | "original": "!      | e.json:          | not valid base64
            "attachmentType": 2   | "attachmentType": "2" | e.json:        | attachmentType
            "id": "MP_Dumbo       | "di": "MP_Dumbo     | e.json:          | Entry 1 of mapRotation has no id
            [1, {"humanCapacity": | [0, {"humanCapacity": | experience.json: | teamComposition
            """)
    void aDamagedExportIsRefusedWithTheCause(String from, String to, String file, String cause) {
        assertThat(refusal("e.json", Samples.export().replace(from, to)))
                .startsWith(file)
                .contains(cause);
    }
}
