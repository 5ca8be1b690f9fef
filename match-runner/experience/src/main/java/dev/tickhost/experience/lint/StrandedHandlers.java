package dev.tickhost.experience.lint;

import dev.tickhost.experience.Finding;
import dev.tickhost.experience.Upload;
import dev.tickhost.experience.content.FileNames;
import dev.tickhost.experience.content.Text;
import dev.tickhost.portal.event.Handler;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Handlers in an imported file that does not export them. esbuild drops them from the bundle as unused, so this rule
 * alone reads the sources.
 */
final class StrandedHandlers {
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("\\b(?:from|import)\\s*+[\"'](\\.[^\"'\\n]*+)[\"']");
    private static final Pattern DECLARATION =
            Pattern.compile("^(?:export )?(?:(?:async )?function|const) (On\\w++)", Pattern.MULTILINE);
    private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+(?://.*|/\\*(?s:.*?)(?:\\*/|\\z))");

    private StrandedHandlers() {}

    static void check(Upload sources, String entry, Outline outline, List<Finding> findings) {
        Set<String> reached = new HashSet<>(Set.of(entry));
        Set<String> reported = new HashSet<>();
        for (Deque<String> pending = new ArrayDeque<>(reached); !pending.isEmpty(); ) {
            String file = pending.remove();
            String source = new String(Objects.requireNonNull(sources.files().get(file)), StandardCharsets.UTF_8);
            String code = COMMENT.matcher(source)
                    .replaceAll(comment -> comment.group().replaceAll("[^\\n]", " "));
            RELATIVE_IMPORT
                    .matcher(code)
                    .results()
                    .flatMap(found -> resolve(sources, file, found.group(1)).stream())
                    .filter(reached::add)
                    .forEach(pending::add);
            for (Matcher declared = DECLARATION.matcher(code); !file.equals(entry) && declared.find(); ) {
                String name = declared.group(1);
                boolean dropped = !outline.exports().contains(name) && outline.function(name) == null;
                if (dropped && Handler.named(name) != null && reported.add(name)) {
                    Finding finding = Finding.warning(HandlerRules.UNEXPORTED, file, HandlerRules.unexported(name));
                    findings.add(Text.at(finding, code, declared.start(1)));
                }
            }
        }
    }

    private static Optional<String> resolve(Upload sources, String importer, String specifier) {
        try {
            String path = new URI(null, null, "/" + FileNames.folder(importer) + specifier, null)
                    .normalize()
                    .getPath()
                    .substring(1);
            return Stream.of(path, path + ".ts", path + ".js", path + "/index.ts", path.replaceFirst("\\.js$", ".ts"))
                    .filter(name ->
                            FileNames.canBeEntry(name) && sources.files().containsKey(name))
                    .findFirst();
        } catch (URISyntaxException _) {
            return Optional.empty(); // Only text that looked like an import.
        }
    }
}
