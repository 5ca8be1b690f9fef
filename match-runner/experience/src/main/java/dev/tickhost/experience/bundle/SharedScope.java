package dev.tickhost.experience.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickhost.experience.Upload;
import dev.tickhost.portal.event.Handler;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Portal takes one file, and creators' bundlers make it by joining their files end to end. Projects rely on two effects of
 * that: a handler that any file exports is the script's own, and an exported name can be used without importing it.
 * Nothing here moves a line, so the source map stays true.
 */
final class SharedScope {
    private static final String DECLARATION = "(?:async )?(?:function|const|let|var|class|enum) +([\\w$]++)";
    private static final Pattern EXPORTED = Pattern.compile("^\uFEFF?export " + DECLARATION, Pattern.MULTILINE);
    private static final Pattern TOP_LEVEL = Pattern.compile("^" + DECLARATION, Pattern.MULTILINE);
    private static final Pattern LISTED = Pattern.compile("([\\w$]++),?$", Pattern.MULTILINE);

    /** A call that keeps esbuild from dropping a handler as unused, and shows what esbuild has renamed it to. */
    private static final String MARK = "tickhostHandler";

    private static final Pattern MARKED =
            Pattern.compile("^( *+)" + MARK + "\\(\"(\\w++)\", ([\\w$]++)\\);$", Pattern.MULTILINE);

    private SharedScope() {}

    /** A file other than the entry, as esbuild should be given it. */
    static byte[] markHandlers(byte[] script) {
        String source = new String(script, UTF_8);
        StringBuilder marks = new StringBuilder();
        for (String name : names(EXPORTED, source)) {
            if (Handler.named(name) != null) {
                marks.append("\n;" + MARK + "(\"" + name + "\", " + name + ");");
            }
        }
        return marks.isEmpty() ? script : (source + marks).getBytes(UTF_8);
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

    /** Statements for the bundle's end. esbuild renames a declaration when another file uses its name unimported. */
    static String shareUnimportedNames(String bundle, Upload upload, List<String> files) {
        Set<String> exported = new LinkedHashSet<>();
        for (String file : files) {
            exported.addAll(names(EXPORTED, new String(upload.files().getOrDefault(file, new byte[0]), UTF_8)));
        }
        Set<String> declared = names(TOP_LEVEL, bundle);
        StringBuilder statements = new StringBuilder();
        for (String name : exported) {
            String renamed = name + 2;
            if (!declared.contains(name) && declared.contains(renamed) && !exported.contains(renamed)) {
                statements.append("globalThis." + name + " ??= " + renamed + ";\n");
            }
        }
        return statements.toString();
    }

    private static Set<String> names(Pattern pattern, String code) {
        Set<String> names = new LinkedHashSet<>();
        pattern.matcher(code).results().forEach(found -> names.add(found.group(1)));
        return names;
    }
}
