package dev.tickhost.portal.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.value.ObjectKind;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapReaderTest {
    private static GameMap read(String json) throws MapFormatException {
        return MapReader.read(json.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void omittedPropertiesTakeTheEditorsDefaults() throws MapFormatException {
        GameMap map = read("""
                {"Portal_Dynamic":[
                  {"type":"HQ_PlayerSpawner","id":"hq","InfantrySpawns":["a",null],"HQArea":null,"mine":{"deep":[[1]]}},
                  {"type":"SpawnPoint","id":"a","position":{"x":1.5,"y":2,"z":-3}},
                  {"type":"InteractPoint","ObjId":2001.0}],
                 "Static":[{"type":"MP_Portal_Sand_Terrain"}]}""");
        Placement hq = map.placements().getFirst();
        assertThat(hq.objId()).isZero();
        assertThat(hq.team("Team", 1)).isEqualTo(1);
        assertThat(map.linked(hq, "InfantrySpawns"))
                .extracting(Placement::position)
                .containsExactly(new Vec3(1.5f, 2, -3));
        assertThat(map.objIds()).doesNotContainKey(ObjectKind.SPAWN_POINT);
        assertThat(map.objIds().get(ObjectKind.INTERACT_POINT)).containsExactly(2001);
        assertThat(map.baseMap()).isEqualTo("Sand");
    }

    @Test
    void aByteOrderMarkAndCrLfChangeNothing() throws MapFormatException {
        String clean = "{\"Portal_Dynamic\":[\n{\"type\":\"MCOM\",\"id\":\"é\",\"ObjId\":4}]}";
        assertThat(read("\uFEFF" + clean.replace("\n", "\r\n")).placements())
                .isEqualTo(read(clean).placements());
    }

    @Test
    void repeatedIdsWithinATypeAndBrokenLinksAreWarningsAtTheirLines() throws MapFormatException {
        GameMap map = read("""
                {"Portal_Dynamic":[
                  {"type":"MCOM","id":"a","ObjId":2},{"type":"Sector","id":"b","ObjId":2},
                  {"type":"MCOM","id":"c","ObjId":2},
                  {"type":"AreaTrigger","id":"d","Area":"gone","linked":["Area"]}]}""");
        assertThat(map.warnings())
                .containsExactly(
                        new MapWarning(
                                "Duplicate ObjId 2 on 2 objects of type MCOM: scripts get \"a\", not \"c\"", 3, 3),
                        new MapWarning("Area of \"d\" links to \"gone\", which is not in the map", 4, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                         | A map is a JSON object
            {"Static":[]}                                              | no Portal_Dynamic list
            {"Portal_Dynamic":{}}                                      | must be a list of objects
            {"Portal_Dynamic":[3]}                                     | Entry 1 of Portal_Dynamic is not an object
            {"Portal_Dynamic":[{"id":"a"}]}                            | "a" has no type
            {"Portal_Dynamic":[{"type":"MCOM","ObjId":1.5}]}           | ObjId must be a whole number
            {"Portal_Dynamic":[{"type":"MCOM","position":{"x":"1"}}]}  | position.x must be a number
            {"Portal_Dynamic":[{"type":"MCOM","position":{"y":1e99}}]} | within a million metres
            {"Portal_Dynamic":[{"type":"MCOM"                          | not valid JSON
            {"Portal_Dynamic":[]} {}                                   | more text after the end
            """)
    void aDamagedMapIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(MapFormatException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aMapPastTheLimitIsRefused() {
        String entries = "{\"type\":\"Crate\"},".repeat(MapReader.MAX_OBJECTS);
        assertThatThrownBy(() -> read("{\"Portal_Dynamic\":[" + entries + "{}]}"))
                .hasMessageContaining("limit of 50000");
        String points = "{},".repeat(MapReader.MAX_POINTS);
        assertThatThrownBy(() -> read("{\"Portal_Dynamic\":[{\"points\":[" + points + "{}]}]}"))
                .hasMessageContaining("limit of 1000 points");
    }

    @Test
    void mutatorsAreOneValueOrPairsIndexedFromZero() {
        MatchSettings settings = MatchSettings.of(
                "MP_Tungsten-ModBuilderCustom0", Map.of("All", true, "Each", List.of(List.of(1, 0.5))), List.of());
        assertThat(settings.mapName()).isEqualTo("Tungsten");
        assertThat(settings.flag("All", 2, false)).isTrue();
        assertThat(List.of(settings.number("Each", 1, 9), settings.number("Each", 2, 9)))
                .containsExactly(9.0, 0.5);
        assertThatThrownBy(() -> MatchSettings.of("", Map.of("Each", List.of(1)), List.of()))
                .hasMessageContaining("Each");
    }
}
