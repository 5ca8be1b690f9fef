package dev.tickhost.portal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The texts of a strings file. The key of a nested text is its path, joined with dots. Shared by every match. */
public final class Strings {
    public static final Strings NONE = of(Map.of());

    private static final int MAX_DEPTH = 64;

    /** Each key repeats the names of its groups, so a small file could otherwise make gigabytes of them. */
    private static final int MAX_KEY_CHARACTERS = 32_000_000;

    private final Map<String, String> texts = new HashMap<>();
    private final Set<String> distinctTexts = new HashSet<>();
    private final List<Object> tree;
    private long keyCharacters;

    private Strings(Map<String, ?> json) {
        tree = branch(json, "", 0);
    }

    /**
     * Takes the file as plain maps, lists and scalars.
     *
     * @throws IllegalArgumentException if it nests absurdly deep, or its keys are absurdly long
     */
    public static Strings of(Map<String, ?> json) {
        return new Strings(json);
    }

    public @Nullable String text(String key) {
        return texts.get(key);
    }

    /** Whether this is one of the texts, which scripts may pass in place of its key. */
    public boolean hasText(String text) {
        return distinctTexts.contains(text);
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(texts.keySet());
    }

    /** The file's shape for the prelude: a branch is whether it is an array, then names and children by turns. */
    public List<Object> tree() {
        return tree;
    }

    private List<Object> branch(Object json, String prefix, int depth) {
        if (depth >= MAX_DEPTH) {
            throw new IllegalArgumentException("Strings nest more than " + MAX_DEPTH + " levels deep");
        }
        List<Object> branch = new ArrayList<>(List.of(json instanceof List));
        if (json instanceof Map<?, ?> object) {
            object.forEach((name, child) -> add(branch, prefix, String.valueOf(name), child, depth));
        } else if (json instanceof List<?> array) {
            for (int i = 0; i < array.size(); i++) {
                add(branch, prefix, Integer.toString(i), array.get(i), depth);
            }
        }
        return List.copyOf(branch);
    }

    private void add(List<Object> branch, String prefix, String name, @Nullable Object child, int depth) {
        keyCharacters += prefix.length() + name.length();
        if (keyCharacters > MAX_KEY_CHARACTERS) {
            throw new IllegalArgumentException("The keys of the strings may come to 32 million characters at most");
        }
        branch.add(name);
        if (child instanceof Map || child instanceof List) {
            branch.add(branch(child, prefix + name + ".", depth + 1));
        } else {
            String text = child == null ? "" : child.toString();
            texts.put(prefix + name, text);
            distinctTexts.add(text);
            branch.add(text);
        }
    }
}
