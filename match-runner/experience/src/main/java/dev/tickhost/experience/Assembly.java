package dev.tickhost.experience;

import dev.tickhost.experience.ExperiencePackage.Blocks;
import dev.tickhost.experience.ExperiencePackage.MapFile;
import dev.tickhost.experience.bundle.Bundle;
import dev.tickhost.experience.bundle.Bundler;
import dev.tickhost.experience.content.Contents;
import dev.tickhost.experience.content.EntryScript;
import dev.tickhost.experience.content.FileNames;
import dev.tickhost.experience.content.Json;
import dev.tickhost.experience.content.JsonFile;
import dev.tickhost.experience.content.PortalParts;
import dev.tickhost.experience.content.Rotation;
import dev.tickhost.experience.content.StringsFiles;
import dev.tickhost.experience.export.ExportReader;
import dev.tickhost.experience.lint.Lint;
import dev.tickhost.experience.lint.PlacedIds;
import dev.tickhost.experience.upload.Unpacker;
import dev.tickhost.portal.blocks.CompiledBlocks;
import dev.tickhost.portal.map.GameMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The steps of one build, in order. Whatever a host will read is read here first, so that a package always loads. */
final class Assembly {
    private final boolean confined;
    private final boolean lints;
    private final List<Finding> findings = new ArrayList<>();

    Assembly(boolean confined, boolean lints) {
        this.confined = confined;
        this.lints = lints;
    }

    Build build(Upload upload) {
        Contents contents = ExportReader.unpack(Contents.of(Unpacker.unpack(upload, findings::add)), findings::add);
        findings.addAll(contents.skipped());
        Bundle bundle = EntryScript.of(contents.upload())
                .map(entry -> Bundler.bundle(contents.upload(), entry, confined))
                .orElse(null);
        noteUnrecognised(contents, bundle);
        if (bundle != null) {
            findings.addAll(bundle.warnings());
        }
        ExperiencePackage experience = bundle != null && bundle.profile() == ProfileKind.EASEL
                ? new ExperiencePackage(
                        ProfileKind.EASEL, sources(contents, bundle), bundle.script(), null, "{}", List.of(), "{}")
                : portal(contents, bundle);
        return new Build(experience, findings);
    }

    private ExperiencePackage portal(Contents contents, @Nullable Bundle bundle) {
        Blocks blocks = contents.single(JsonFile.Kind.WORKSPACE, "block workspaces")
                .map(file -> new Blocks(file.name(), file.text()))
                .orElse(null);
        Optional<JsonFile> settingsFile = contents.single(JsonFile.Kind.SETTINGS, "settings files");
        if (bundle == null && blocks == null && settingsFile.isEmpty()) {
            throw nothingToRun(contents.upload());
        }
        String settingsName = settingsFile.map(JsonFile::name).orElse("");
        Map<String, Object> settings = settingsFile
                .map(file -> Json.readObject(file.name(), file.text()))
                .orElseGet(LinkedHashMap::new);
        List<MapFile> maps =
                Rotation.of(contents.all(JsonFile.Kind.MAP), settingsName, settings.remove(Rotation.FIELD));
        PortalParts.settings(settingsName, settings, "");
        Map<String, Object> strings = bundle == null
                ? StringsFiles.merge(contents, "", List.of(), findings::add)
                : StringsFiles.merge(contents, bundle.script().entry(), bundle.files(), findings::add);
        CompiledBlocks compiled = blocks == null ? null : PortalParts.blocks(blocks, findings::add);

        var experience = new ExperiencePackage(
                ProfileKind.PORTAL,
                sources(contents, bundle),
                bundle == null ? null : bundle.script(),
                blocks,
                Json.write(strings),
                maps,
                Json.write(settings));
        if (lints) {
            findings.addAll(Lint.check(experience, readMaps(maps), compiled, settingsName));
        }
        return experience;
    }

    /**
     * The files by name, so that the order of sending does not change the content address. Maps and strings files keep
     * their order among themselves, because it decides the rotation and which text wins.
     */
    private static Upload sources(Contents contents, @Nullable Bundle bundle) {
        SequencedSet<String> names =
                new LinkedHashSet<>(new TreeSet<>(contents.upload().files().keySet()));
        for (JsonFile.Kind kind : List.of(JsonFile.Kind.STRINGS, JsonFile.Kind.MAP)) {
            contents.all(kind).forEach(file -> names.addLast(file.name()));
        }
        Upload.Builder sources =
                Upload.builder().entry(bundle == null ? null : bundle.script().entry());
        names.forEach(name -> sources.add(
                name, Objects.requireNonNull(contents.upload().files().get(name))));
        return sources.build();
    }

    private PlacedIds readMaps(List<MapFile> files) {
        var ids = new PlacedIds();
        Set<String> read = new HashSet<>();
        for (MapFile file : files) {
            if (file.spatial() != null && read.add(file.file())) {
                GameMap map = PortalParts.map(file);
                ids.add(map);
                findings.addAll(PortalParts.warnings(file, map));
            }
        }
        return ids;
    }

    private void noteUnrecognised(Contents contents, @Nullable Bundle bundle) {
        for (JsonFile file : contents.all(JsonFile.Kind.OTHER)) {
            if (FileNames.folder(file.name()).isEmpty()
                    && (bundle == null || !bundle.files().contains(file.name()))) {
                findings.add(Finding.note("ignored-file", file.name(), JsonFile.UNRECOGNISED + ", so it is left out"));
            }
        }
    }

    /** A file that was left out is the likeliest reason. */
    private RefusedException nothingToRun(Upload upload) {
        List<Finding> errors = new ArrayList<>();
        for (Finding skipped : findings) {
            errors.add(Finding.error(skipped.rule(), skipped.file(), skipped.message())
                    .at(skipped.line(), skipped.column()));
        }
        String file = upload.files().isEmpty()
                ? "upload"
                : upload.files().firstEntry().getKey();
        errors.add(
                Finding.error("nothing-to-run", file, "There is no script, block workspace or export among the files"));
        return new RefusedException(errors);
    }
}
