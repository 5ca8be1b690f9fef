package dev.tickhost.portal.blocks;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes workspace JSON for tests. An input is a block, a list of them (a chain), or a number, text or boolean. */
final class Blocks {
    private Blocks() {}

    record Node(String type, Map<String, Object> properties, Map<String, Object> inputs) {
        Node with(String input, Object value) {
            inputs.put(input, value);
            return this;
        }

        Node set(String property, Object value) {
            properties.put(property, value);
            return this;
        }

        Node body(Node... actions) {
            return with("DO", List.of(actions));
        }

        Node when(Object... conditions) {
            return with(
                    "CONDITIONS",
                    Stream.of(conditions)
                            .map(value -> block("conditionBlock").with("CONDITION", value))
                            .toList());
        }
    }

    static Node block(String type, Object... values) {
        Node node = new Node(type, new LinkedHashMap<>(Map.of("id", type + "-id")), new LinkedHashMap<>());
        for (int i = 0; i < values.length; i++) {
            node.with("VALUE-" + i, values[i]);
        }
        return node;
    }

    static Node rule(String handler, Node... actions) {
        boolean ongoing = handler.startsWith("Ongoing");
        Map<String, String> fields = Map.of(
                "NAME", "My rule",
                "EVENTTYPE", ongoing ? "Ongoing" : handler,
                "OBJECTTYPE", ongoing ? handler.substring("Ongoing".length()) : "");
        return block("ruleBlock").set("fields", fields).with("ACTIONS", List.of(actions));
    }

    /** A rule that fires in the first tick. */
    static Node once(Node... actions) {
        return rule("OngoingGlobal", actions);
    }

    static Node subroutine(String name, int parameters, Node... actions) {
        return block("subroutineBlock")
                .set("fields", Map.of("SUBROUTINE_NAME", name))
                .set("extraState", Map.of("parameters", Collections.nCopies(parameters, Map.of())))
                .with("ACTIONS", List.of(actions));
    }

    static Node call(String name, Object... arguments) {
        Node call = block("subroutineInstanceBlock").set("fields", Map.of("SUBROUTINE_NAME", name));
        for (int i = 0; i < arguments.length; i++) {
            call.with("PARAM-" + i, arguments[i]);
        }
        return call;
    }

    static Node parameter(int index) {
        return block("subroutineArgumentBlock").set("fields", Map.of("ARGUMENT_INDEX", "" + index));
    }

    /** Every workspace here has the globals "a" and "b", and the player variable "mine". */
    static Node variable(String id) {
        return block("variableReferenceBlock").set("fields", Map.of("VAR", Map.of("id", id)));
    }

    static Node get(String id) {
        return block("GetVariable", variable(id));
    }

    static Node set(String id, Object value) {
        return block("SetVariable", variable(id), value);
    }

    static Node item(String enumName, String member) {
        return block(enumName + "Item").set("fields", Map.of("VALUE-0", enumName, "VALUE-1", member));
    }

    /** Prints through the test script's {@code say}. */
    static Node say(Object value) {
        return block("JsAction", "main.say", value, 0);
    }

    /** Rules go in the mod block, and anything else loose on the canvas. */
    static byte[] workspace(Node... nodes) {
        List<Node> rules =
                Stream.of(nodes).filter(node -> node.type.equals("ruleBlock")).toList();
        List<Object> canvas = new ArrayList<>(List.of(json(block("modBlock").with("RULES", rules))));
        Stream.of(nodes).filter(node -> !node.type.equals("ruleBlock")).forEach(node -> canvas.add(json(node)));
        List<Map<String, String>> variables = List.of(
                Map.of("id", "a", "name", "same", "type", "Global"),
                Map.of("id", "mine", "name", "same", "type", "Player"),
                Map.of("id", "b", "name", "other", "type", "Global"));
        return write(Map.of(
                        "mod",
                        Map.of("blocks", Map.of("languageVersion", 0, "blocks", canvas), "variables", variables)))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static Map<String, Object> json(Object value) {
        return switch (value) {
            case Number number -> json(block("Number").set("fields", Map.of("NUM", number)));
            case String text -> json(block("Text").set("fields", Map.of("TEXT", text)));
            case Boolean flag -> json(block("Boolean").set("fields", Map.of("BOOL", flag ? "TRUE" : "FALSE")));
            case List<?> chain -> {
                Map<String, Object> first = json(chain.getFirst());
                if (chain.size() > 1) {
                    first.put("next", Map.of("block", json(chain.subList(1, chain.size()))));
                }
                yield first;
            }
            default -> {
                Node node = (Node) value;
                Map<String, Object> inputs = new LinkedHashMap<>();
                node.inputs.forEach((name, input) ->
                        inputs.put(name, input.equals(List.of()) ? Map.of() : Map.of("block", json(input))));
                Map<String, Object> block = new LinkedHashMap<>(node.properties);
                block.put("type", node.type);
                block.put("inputs", inputs);
                yield block;
            }
        };
    }

    private static String write(Object value) {
        return switch (value) {
            case String text -> Program.quote(text);
            case List<?> list -> list.stream().map(Blocks::write).collect(Collectors.joining(",", "[", "]"));
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
                        .collect(Collectors.joining(",", "{", "}"));
            default -> value.toString();
        };
    }
}
