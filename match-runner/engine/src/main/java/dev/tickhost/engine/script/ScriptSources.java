package dev.tickhost.engine.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The modules of one match, for turning the script engine's frames into the creator's own. */
final class ScriptSources {
    private static final int MAX_FRAMES = 16;
    private static final int LINES_TO_LOOK_AHEAD = 12;

    private final Map<String, ScriptModule> modules = new HashMap<>();

    /** Compiled only when a script is disabled. */
    private static final class Lines {
        static final Pattern LOOP = Pattern.compile("\\s*(?:\\w+: )?(?:for|while|do)\\b");
        static final Pattern WITHOUT_POSITION =
                Pattern.compile("\\s*(?:}|return;|(?:let|const|var) \\w+(?: = [\\w\"'\\[\\]{}.-]+)?;)?\\s*");
    }

    void add(ScriptModule module) {
        modules.put(module.name(), module);
    }

    List<String> describe(List<StackFrame> frames) {
        List<String> described = new ArrayList<>();
        for (StackFrame frame : frames) {
            ScriptModule module = modules.get(frame.file());
            StackFrame located = module == null ? null : module.locator().locate(frame);
            if (located != null && described.size() < MAX_FRAMES) {
                described.add(located.toString());
            }
        }
        return List.copyOf(described);
    }

    /**
     * A script that is interrupted as it jumps back to the top of a loop is reported at the last expression before the
     * loop. So where a loop comes next, the innermost frame moves onto it.
     */
    List<StackFrame> movedIntoLoop(List<StackFrame> frames) {
        StackFrame inner = frames.getFirst();
        ScriptModule module = modules.get(inner.file());
        List<String> lines = module == null || inner.line() < 1
                ? List.of()
                : module.source()
                        .lines()
                        .skip(inner.line() - 1L)
                        .limit(LINES_TO_LOOK_AHEAD)
                        .toList();
        for (int ahead = 0; ahead < lines.size(); ahead++) {
            String line = lines.get(ahead);
            if (Lines.LOOP.matcher(line).lookingAt()) {
                int column = ahead == 0
                        ? inner.column()
                        : line.length() - line.stripLeading().length() + 1;
                List<StackFrame> moved = new ArrayList<>(frames);
                moved.set(0, new StackFrame(inner.function(), inner.file(), inner.line() + ahead, column));
                return moved;
            }
            if (ahead > 0 && !Lines.WITHOUT_POSITION.matcher(line).matches()) {
                break;
            }
        }
        return frames;
    }
}
