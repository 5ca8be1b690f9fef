package dev.tickhost.experience.lint;

import dev.tickhost.experience.ExperiencePackage.Blocks;
import dev.tickhost.experience.Finding;
import dev.tickhost.experience.content.Json;
import dev.tickhost.experience.content.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the lint needs to know of a block workspace. */
final class Workspace {
    private static final String MAIN = "main.";

    /** A JsAction or JsValue block that names one of the script's exports. */
    record ScriptCall(String blockType, String blockId, String export) {}

    private final Blocks blocks;
    private final Map<?, ?> root;
    private final List<ScriptCall> scriptCalls = new ArrayList<>();

    Workspace(Blocks blocks) {
        this.blocks = blocks;
        Map<String, Object> json = Json.readObject(blocks.file(), blocks.workspace());
        this.root = json.get("mod") instanceof Map<?, ?> mod ? mod : json;
        for (Object top : list(at(root, "blocks", "blocks"))) {
            if ("modBlock".equals(at(top, "type")) || "subroutineBlock".equals(at(top, "type"))) {
                collectCalls(top);
            }
        }
    }

    String file() {
        return blocks.file();
    }

    List<ScriptCall> scriptCalls() {
        return scriptCalls;
    }

    long variables(boolean global) {
        return list(root.get("variables")).stream()
                .filter(variable -> "Global".equals(at(variable, "type")) == global)
                .count();
    }

    /** Places a finding where the workspace's text first has this string. */
    Finding place(Finding finding, String quoted) {
        return Text.at(
                finding, blocks.workspace(), Math.max(0, blocks.workspace().indexOf(Json.write(quoted))));
    }

    private void collectCalls(@Nullable Object block) {
        if (!(block instanceof Map<?, ?> fields)) {
            return;
        }
        boolean disabled = Boolean.FALSE.equals(fields.get("enabled"))
                || !list(fields.get("disabledReasons")).isEmpty();
        String type = String.valueOf(fields.get("type"));
        if (!disabled
                && (type.equals("JsAction") || type.equals("JsValue"))
                && at(fields, "inputs", "VALUE-0", "block", "fields", "TEXT") instanceof String name
                && name.regionMatches(true, 0, MAIN, 0, MAIN.length())) {
            scriptCalls.add(new ScriptCall(type, String.valueOf(fields.get("id")), name.substring(MAIN.length())));
        }
        if (!disabled && fields.get("inputs") instanceof Map<?, ?> inputs) {
            inputs.values().forEach(input -> collectCalls(at(input, "block")));
        }
        collectCalls(at(fields, "next", "block"));
    }

    private static @Nullable Object at(@Nullable Object json, String... path) {
        Object value = json;
        for (String key : path) {
            value = value instanceof Map<?, ?> object ? object.get(key) : null;
        }
        return value;
    }

    private static List<?> list(@Nullable Object json) {
        return json instanceof List<?> list ? list : List.of();
    }
}
