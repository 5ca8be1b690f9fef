package dev.tickhost.experience.lint;

import dev.tickhost.experience.Finding;
import dev.tickhost.experience.Upload;
import dev.tickhost.experience.bundle.ImportGraph;
import dev.tickhost.experience.content.Text;
import dev.tickhost.portal.event.Handler;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Handlers in an imported file that does not export them. esbuild drops them from the bundle as unused, so this rule
 * alone reads the sources.
 */
final class StrandedHandlers {
    private static final Pattern DECLARATION =
            Pattern.compile("^(?:export )?(?:(?:async )?function|const) (On\\w++)", Pattern.MULTILINE);

    private StrandedHandlers() {}

    static void check(Upload sources, String entry, Outline outline, List<Finding> findings) {
        Set<String> reported = new HashSet<>();
        ImportGraph.reachedFrom(entry, sources).forEach((file, code) -> {
            for (Matcher declared = DECLARATION.matcher(code); !file.equals(entry) && declared.find(); ) {
                String name = declared.group(1);
                boolean dropped = !outline.exports().contains(name) && outline.function(name) == null;
                if (dropped && Handler.named(name) != null && reported.add(name)) {
                    Finding finding = Finding.warning(HandlerRules.UNEXPORTED, file, HandlerRules.unexported(name));
                    findings.add(Text.at(finding, code, declared.start(1)));
                }
            }
        });
    }
}
