package dev.tickhost.experience.content;

import dev.tickhost.experience.ExperiencePackage.MapFile;
import dev.tickhost.experience.Finding;
import dev.tickhost.experience.Limits;
import dev.tickhost.experience.RefusedException;
import dev.tickhost.portal.map.GameMap;
import dev.tickhost.portal.map.MapFormatException;
import dev.tickhost.portal.map.MapReader;
import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.text.Strings;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Hands a file to the Portal profile's own reader for it, and turns that reader's complaint into a refusal. */
public final class PortalParts {
    private PortalParts() {}

    public static GameMap map(MapFile file) {
        String spatial = file.spatial();
        try {
            return spatial == null ? GameMap.EMPTY : MapReader.read(spatial.getBytes(StandardCharsets.UTF_8));
        } catch (MapFormatException e) {
            Json.outline(file.file(), Objects.requireNonNull(spatial)); // Bad syntax is explained as in any other file.
            throw new RefusedException(Finding.error("damaged-map", file.file(), String.valueOf(e.getMessage()))
                    .at(e.line(), e.column()));
        }
    }

    public static List<Finding> warnings(MapFile file, GameMap map) {
        return map.warnings().stream()
                .map(warning -> Finding.warning("map", file.file(), warning))
                .toList();
    }

    public static MatchSettings settings(String file, Map<String, Object> settings, String mapName) {
        Map<String, Object> mutators = Json.asObject(Objects.requireNonNullElse(settings.get("mutators"), Map.of()));
        Object teams = Objects.requireNonNullElse(settings.get("teamComposition"), List.of());
        if (mutators == null || !(teams instanceof List<?> teamList)) {
            throw new RefusedException("settings", file, "mutators should be an object, and teamComposition a list");
        }
        try {
            return MatchSettings.of(mapName, mutators, teamList);
        } catch (IllegalArgumentException e) {
            throw new RefusedException("settings", file, String.valueOf(e.getMessage()));
        }
    }

    public static Strings strings(String file, Map<String, Object> json) {
        try {
            return Strings.of(json);
        } catch (IllegalArgumentException e) {
            throw new RefusedException(Limits.RULE, file, String.valueOf(e.getMessage()));
        }
    }
}
