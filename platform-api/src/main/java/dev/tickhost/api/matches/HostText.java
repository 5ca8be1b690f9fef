package dev.tickhost.api.matches;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes text from a host fit to store. A host runs a stranger's code, and one value that PostgreSQL refused would hold
 * up every match in its runner's report.
 */
public final class HostText {
    private static final int MAX_NAME_CHARS = 128;
    private static final int MAX_SENTENCE_CHARS = 8 * 1024;
    private static final int MAX_DOCUMENT_CHARS = 4 << 20;

    private HostText() {}

    public static String name(String text) {
        return storable(text, MAX_NAME_CHARS);
    }

    public static String sentence(String text) {
        return storable(text, MAX_SENTENCE_CHARS);
    }

    /** The text if it is one JSON value of at most four million characters, else null. */
    public static @Nullable String document(@Nullable String json) {
        return json != null && json.length() <= MAX_DOCUMENT_CHARS && isJson(json) ? json : null;
    }

    public static boolean isJson(String text) {
        try (JsonParser parser = JsonMapper.shared().createParser(text)) {
            return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
        } catch (JacksonException e) {
            return false;
        }
    }

    private static String storable(String text, int maxChars) {
        return text.substring(0, Math.min(text.length(), maxChars)).replace('\0', '\uFFFD');
    }
}
