package dev.tickhost.experience.content;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a file's name alone says about it. Names are relative, with forward slashes, in any letter case. */
public final class FileNames {
    private static final Pattern SCRIPT = pattern("\\.[cm]?[jt]s$");
    private static final Pattern CLUTTER = pattern("(^|/)(\\.|__MACOSX(/|$))");
    private static final Pattern DEPENDENCY = pattern("(^|/)node_modules(/|$)");
    private static final Pattern NEVER_ENTRY = pattern("\\.(d|test|spec|config)\\.\\w+$|(^|/)(tests?|__tests__)/");
    private static final Pattern MODLIB = pattern("(^|/)modlib(/|\\.\\w+$|$)");
    private static final Pattern TOOL_SETTINGS =
            pattern("(^|/)(package(-lock)?|npm-shrinkwrap|[jt]sconfig[^/]*|biome|deno"
                    + "|[^/]*\\.config|manifest|metadata|modinfo|sdk\\.version)\\.json$");

    private FileNames() {}

    public static boolean isScript(String name) {
        return SCRIPT.matcher(name).find();
    }

    public static boolean isJson(String name) {
        return lower(name).endsWith(".json");
    }

    public static boolean isZip(String name) {
        return lower(name).endsWith(".zip");
    }

    /** Hidden files and folders, and what macOS adds to a zip. */
    public static boolean isClutter(String name) {
        return CLUTTER.matcher(name).find();
    }

    /** Whether a file of a folder or a zip can play any part in an experience. */
    public static boolean isWorthReading(String name) {
        return (isScript(name) || isJson(name)) && !isClutter(name);
    }

    public static boolean isDependency(String name) {
        return DEPENDENCY.matcher(name).find();
    }

    /** The SDK's helper library, or a file of a local copy of it. */
    public static boolean isModlib(String name) {
        return MODLIB.matcher(name).find();
    }

    /** Tests, declarations, tool settings and libraries never count. */
    public static boolean canBeEntry(String name) {
        return isScript(name)
                && !isDependency(name)
                && !isModlib(name)
                && !NEVER_ENTRY.matcher(name).find();
    }

    /** JSON that belongs to another tool, and may well look like a strings file. */
    public static boolean isToolSettings(String name) {
        return TOOL_SETTINGS.matcher(name).find();
    }

    public static boolean isNamedStrings(String name) {
        return isJson(name) && lower(baseName(name)).contains("string");
    }

    public static String baseName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** The base name without its extension, and without the {@code .spatial} of a map. */
    public static String stem(String name) {
        return baseName(name).replaceFirst("(?i)(\\.spatial)?\\.\\w+$", "");
    }

    /** The folder with its closing slash, which is empty at the top. */
    public static String folder(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    public static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
