package dev.tickhost.experience.bundle;

import dev.tickhost.engine.script.SourceMap;
import dev.tickhost.experience.ExperiencePackage.Script;
import dev.tickhost.experience.content.Json;
import java.util.List;
import java.util.Map;

/** Opens the source map of a built script. */
public final class SourceMaps {
    private SourceMaps() {}

    public static SourceMap of(Script script) {
        Map<String, Object> json = Json.readObject(script.entry(), script.sourceMap());
        return new SourceMap(sources(json), String.valueOf(json.get("mappings")));
    }

    static List<String> sources(Map<String, Object> json) {
        return json.get("sources") instanceof List<?> names
                ? names.stream().map(String::valueOf).toList()
                : List.of();
    }
}
