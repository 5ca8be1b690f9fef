package dev.tickhost.engine.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The modules of one match, for turning the script engine's frames into the creator's own. */
final class ScriptSources {
    private static final int MAX_FRAMES = 16;

    private final Map<String, SourceLocator> locators = new HashMap<>();

    void add(ScriptModule module) {
        locators.put(module.name(), module.locator());
    }

    List<String> describe(List<StackFrame> frames) {
        List<String> described = new ArrayList<>();
        for (StackFrame frame : frames) {
            StackFrame located =
                    locators.getOrDefault(frame.file(), SourceLocator.HIDDEN).locate(frame);
            if (located != null && described.size() < MAX_FRAMES) {
                described.add(located.toString());
            }
        }
        return List.copyOf(described);
    }
}
