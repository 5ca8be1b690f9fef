package dev.tickhost.benchmarks.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes files of a given size, in the shapes that creators' have. */
public final class Samples {
    private Samples() {}

    /** Classes of a hundred lines. */
    public static String script(int lines) {
        StringBuilder script =
                new StringBuilder("export function OnGameModeStarted(): void { console.log(new Team0().add0(1)); }\n");
        for (int team = 0; team < lines / 100; team++) {
            script.append("export class Team" + team + " {\n  private readonly scores = new Map<number, number>();\n");
            for (int method = 0; method < 16; method++) {
                script.append("""
                          add%1$d(id: number): number {
                            const score = (this.scores.get(id) ?? %1$d) + 1;
                            this.scores.set(id, score);
                            mod.SetGameModeScore(mod.GetTeam(1), score);
                            return score;
                          }
                        """.formatted(method));
            }
            script.append("}\n\n");
        }
        return script.toString();
    }

    static String map(int objects) {
        StringJoiner map = new StringJoiner(",\n", "{\"Portal_Dynamic\": [", "], \"Static\": []}");
        for (int i = 0; i < objects; i++) {
            map.add("""
                    {"name": "Thing%1$d", "id": "Thing%1$d", "type": "%2$s", "ObjId": %1$d, "position": {"x": %3$d.5, "y": 10, "z": %4$d.5},
                     "right": {"x": 1, "y": 0, "z": 0}, "up": {"x": 0, "y": 1, "z": 0}, "front": {"x": 0, "y": 0, "z": 1}}""".formatted(i, i % 50 == 0 ? "SpawnPoint" : "Crate_01", i * 37 % 400, i * 91 % 397));
        }
        return map.toString();
    }

    /** Subroutines of ten actions of eight blocks, and a rule that calls each. */
    static String workspace(int blocks) {
        String variable = "{\"type\":\"variableReferenceBlock\",\"id\":\"v\",\"fields\":{\"VAR\":{\"id\":\"score\"}}}";
        String number = "{\"type\":\"Number\",\"id\":\"n\",\"fields\":{\"NUM\":2}}";
        String sum = block("Add", block("GetVariable", variable), block("Multiply", number, number));
        String action = block("SetVariable", variable, sum);
        List<String> subroutines = new ArrayList<>();
        List<String> calls = new ArrayList<>();
        for (int i = 0; i < blocks / 82; i++) {
            String name = "\"fields\":{\"SUBROUTINE_NAME\":\"S" + i + "\"}";
            calls.add("{\"type\":\"subroutineInstanceBlock\"," + name + "}");
            subroutines.add("{\"type\":\"subroutineBlock\"," + name + ","
                    + inputs("ACTIONS", chain(Collections.nCopies(10, action))) + "}");
        }
        String rule = "{\"type\":\"ruleBlock\",\"fields\":{\"EVENTTYPE\":\"OnGameModeStarted\"},"
                + inputs("ACTIONS", chain(calls)) + "}";
        return "{\"mod\":{\"blocks\":{\"languageVersion\":0,\"blocks\":[{\"type\":\"modBlock\"," + inputs("RULES", rule)
                + "}," + String.join(",", subroutines) + "]},\"variables\":[{\"id\":\"score\",\"type\":\"Global\"}]}}";
    }

    private static String block(String type, String... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> "\"VALUE-" + i + "\":{\"block\":" + values[i] + "}")
                .collect(Collectors.joining(",", "{\"type\":\"" + type + "\",\"id\":\"b\",\"inputs\":{", "}}"));
    }

    private static String inputs(String name, String block) {
        return "\"inputs\":{\"" + name + "\":{\"block\":" + block + "}}";
    }

    private static String chain(List<String> blocks) {
        return blocks.stream()
                        .map(block -> block.substring(0, block.length() - 1))
                        .collect(Collectors.joining(",\"next\":{\"block\":"))
                + "}" + "}}".repeat(blocks.size() - 1);
    }
}
