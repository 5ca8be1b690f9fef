package dev.tickhost.experience.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickhost.experience.Upload;
import dev.tickhost.experience.content.FileNames;
import dev.tickhost.portal.event.Handler;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Portal takes one file, and creators' bundlers make it by joining their files end to end. Projects rely on two effects of
 * that: a handler that any file exports is the script's own, and a top-level name can be used without importing it.
 * Nothing here moves a line, so the source map stays true.
 */
final class SharedScope {
    private static final String DECLARATION =
            "(?:async |abstract )?(?:function|const enum|const|let|var|class|enum|namespace) +([\\w$]++)";
    private static final Pattern EXPORTED = Pattern.compile("^\uFEFF?export " + DECLARATION, Pattern.MULTILINE);
    private static final Pattern TOP_LEVEL = Pattern.compile("^\uFEFF?(?:export )?" + DECLARATION, Pattern.MULTILINE);
    private static final Pattern LISTED = Pattern.compile("([\\w$]++),?$", Pattern.MULTILINE);
    private static final Pattern NUMBERED = Pattern.compile("(?<![\\w$])([\\w$]++)(?<=2)");
    private static final Pattern BINDING = Pattern.compile("([A-Za-z_$][\\w$]*+)(?!:)");
    /** As esbuild prints them: an import's names, a destructuring, and variables with no value. */
    private static final Pattern BINDING_LIST =
            Pattern.compile("^(?:import |var (?=[{\\[]|[\\w$]++,))([^\"=;]*+)", Pattern.MULTILINE);

    private static final Pattern VARIABLE_LINE = Pattern.compile("^((?:var |[\\]})]).*+)", Pattern.MULTILINE);
    private static final Pattern DECLARATOR = Pattern.compile("(?:, |; var )([\\w$]++)(?= = |;)");
    static final Set<String> REAL_GLOBALS = Set.of(("mod modlib console globalThis Array Boolean Date Error"
                    + " Function Iterator JSON Map Math Number Object Promise Proxy Reflect RegExp Set String Symbol WeakMap"
                    + " WeakSet isFinite isNaN parseFloat parseInt")
            .split(" ", -1));

    /** A call that keeps esbuild from dropping a handler as unused, and shows what esbuild has renamed it to. */
    private static final String MARK = "tickhostHandler";

    private static final Pattern MARKED =
            Pattern.compile("^( *+)" + MARK + "\\(\"(\\w++)\", ([\\w$]++)\\);$", Pattern.MULTILINE);

    private SharedScope() {}

    /** A file other than the entry, as esbuild should be given it. */
    static byte[] withMarks(String file, byte[] script) {
        String source = new String(script, UTF_8);
        // esbuild would drop a file of declarations that nothing imports by name. A mark of no handler keeps it.
        StringBuilder marks = new StringBuilder(FileNames.isDependency(file) ? "" : mark(MARK));
        for (String name : names(EXPORTED, source)) {
            if (Handler.named(name) != null) {
                marks.append(mark(name));
            }
        }
        return marks.isEmpty() ? script : (source + marks).getBytes(UTF_8);
    }

    private static String mark(String name) {
        return "\n;" + MARK + "(\"" + name + "\", " + name + ");";
    }

    /** Turns each mark into an export, unless the entry or an earlier file has taken the name. */
    static String exportHandlers(String bundle) {
        Set<String> declared = names(TOP_LEVEL, bundle);
        int exportList = bundle.lastIndexOf("\nexport {");
        Set<String> exported = names(LISTED, exportList < 0 ? "" : bundle.substring(exportList));
        return MARKED.matcher(bundle).replaceAll(mark -> {
            boolean exportable = mark.group(1).isEmpty() && declared.contains(mark.group(3));
            return exportable && exported.add(mark.group(2))
                    ? Matcher.quoteReplacement("export { " + mark.group(3) + " as " + mark.group(2) + " };")
                    : "";
        });
    }

    /**
     * When a file uses a top-level name of another without importing it, esbuild takes it for a global and numbers the
     * declaration, as in {@code score2}. This gives such declarations their names back.
     */
    static String shareUnimportedNames(String bundle, Upload upload, List<String> files) {
        Set<String> written = new HashSet<>();
        Set<String> topLevel = new LinkedHashSet<>();
        for (String file : files) {
            String source = new String(upload.files().getOrDefault(file, new byte[0]), UTF_8);
            written.addAll(names(NUMBERED, source));
            topLevel.addAll(names(TOP_LEVEL, source));
        }
        Set<String> bound = boundAtTopLevel(bundle);
        Set<String> restored = new HashSet<>();
        StringBuilder globals = new StringBuilder();
        for (String numbered : bound) {
            String name = numbered.substring(0, numbered.length() - 1);
            if (!numbered.endsWith("2") || name.isEmpty() || bound.contains(name)) {
                continue;
            }
            if (!written.contains(numbered) && !REAL_GLOBALS.contains(name)) {
                restored.add(numbered);
            } else if (topLevel.contains(name) && !topLevel.contains(numbered)) {
                // Renaming could change the creator's own text, or hide the global from the files that mean it.
                globals.append("globalThis." + name + " ??= " + numbered + ";\n");
            }
        }
        return NUMBERED.matcher(bundle)
                        .replaceAll(word -> Matcher.quoteReplacement(
                                restored.contains(word.group()) ? word.group().replaceFirst("2$", " ") : word.group()))
                + globals;
    }

    private static Set<String> boundAtTopLevel(String bundle) {
        Set<String> bound = names(TOP_LEVEL, bundle);
        names(BINDING_LIST, bundle).forEach(list -> bound.addAll(names(BINDING, list)));
        names(VARIABLE_LINE, bundle).forEach(line -> bound.addAll(names(DECLARATOR, line)));
        return bound;
    }

    private static Set<String> names(Pattern pattern, String code) {
        Set<String> names = new LinkedHashSet<>();
        pattern.matcher(code).results().forEach(found -> names.add(found.group(1)));
        return names;
    }
}
