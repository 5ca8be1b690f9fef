package dev.tickhost.experience;

import dev.tickhost.easel.EaselExperience;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.experience.ExperiencePackage.Blocks;
import dev.tickhost.experience.ExperiencePackage.MapFile;
import dev.tickhost.experience.ExperiencePackage.Script;
import dev.tickhost.experience.bundle.SourceMaps;
import dev.tickhost.experience.content.DeepStack;
import dev.tickhost.experience.content.Json;
import dev.tickhost.experience.content.PortalParts;
import dev.tickhost.experience.content.Rotation;
import dev.tickhost.portal.PortalExperience;
import dev.tickhost.portal.map.GameMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads a package for the engine. */
public final class Profiles {
    private static final String PACKAGE = "package";

    private Profiles() {}

    /**
     * Keep the result for all matches of this version and map: they then share its compiled script and its map. It holds
     * on to none of the package's source files.
     *
     * @param mapName null for the first map
     * @throws IllegalArgumentException listing the maps, if there is none of this name
     */
    public static ProfileFactory factory(ExperiencePackage experience, @Nullable String mapName) {
        MapFile map = map(experience, mapName);
        return switch (experience.profile()) {
            case EASEL -> new EaselExperience(module(Objects.requireNonNull(experience.script())));
            case PORTAL -> DeepStack.run(() -> portal(experience, map));
        };
    }

    /** The map that a match is played on, or null for the default arena. */
    public static @Nullable MapFile map(ExperiencePackage experience, @Nullable String mapName) {
        List<MapFile> maps = experience.maps();
        if (mapName != null && !mapName.isEmpty()) {
            return Rotation.choose(maps, mapName);
        }
        return maps.isEmpty() ? null : maps.getFirst();
    }

    private static PortalExperience portal(ExperiencePackage experience, @Nullable MapFile map) {
        Script script = experience.script();
        Blocks blocks = experience.blocks();
        return new PortalExperience(
                script == null ? null : module(script),
                blocks == null ? null : PortalParts.blocks(blocks, _ -> {}).module(),
                PortalParts.strings(PACKAGE, Json.readObject(PACKAGE, experience.strings())),
                map == null ? GameMap.EMPTY : PortalParts.map(map),
                PortalParts.settings(
                        PACKAGE, Json.readObject(PACKAGE, experience.settings()), map == null ? "" : map.name()));
    }

    private static ScriptModule module(Script script) {
        return new ScriptModule("main", script.javascript(), SourceMaps.of(script));
    }
}
