package dev.tickhost.experience.bundle;

import dev.tickhost.experience.Upload;
import dev.tickhost.experience.content.FileNames;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows relative imports as they are written, which includes those that TypeScript drops because no name is used. */
public final class ImportGraph {
    private static final Pattern RELATIVE_IMPORT = Pattern.compile(
            "\\b(?:import|export) type\\b[^\"';=]{0,2000}+|\\b(?:from|import)\\s*+[\"'](\\.[^\"'\\n]*+)[\"']");
    private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+(?://.*|/\\*(?s:.*?)(?:\\*/|\\z))");

    private ImportGraph() {}

    /** The entry and then each of the creator's scripts that it leads to, with its text, in which comments are blanked. */
    public static SequencedMap<String, String> reachedFrom(String entry, Upload upload) {
        SequencedMap<String, String> codeByFile = new LinkedHashMap<>();
        for (Deque<String> pending = new ArrayDeque<>(List.of(entry)); !pending.isEmpty(); ) {
            String file = pending.remove();
            if (!codeByFile.containsKey(file)) {
                String code = code(Objects.requireNonNull(upload.files().get(file)));
                codeByFile.put(file, code);
                RELATIVE_IMPORT
                        .matcher(code)
                        .results()
                        .filter(found -> found.group(1) != null)
                        .flatMap(found -> resolve(upload, file, found.group(1)).stream())
                        .forEach(pending::add);
            }
        }
        return codeByFile;
    }

    /** A script's text with each comment that starts a line blanked, and nothing moved. */
    static String code(byte[] script) {
        return COMMENT.matcher(new String(script, StandardCharsets.UTF_8))
                .replaceAll(comment -> comment.group().replaceAll("[^\\n]", " "));
    }

    private static Optional<String> resolve(Upload upload, String importer, String specifier) {
        try {
            String path = new URI(null, null, "/" + FileNames.folder(importer) + specifier, null)
                    .normalize()
                    .getPath()
                    .substring(1);
            return Stream.of(path, path + ".ts", path + ".js", path + "/index.ts", path.replaceFirst("\\.js$", ".ts"))
                    .filter(name -> FileNames.canBeEntry(name) && upload.files().containsKey(name))
                    .findFirst();
        } catch (URISyntaxException _) {
            return Optional.empty(); // Only text that looked like an import.
        }
    }
}
