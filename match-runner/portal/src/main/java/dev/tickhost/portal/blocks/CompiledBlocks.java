package dev.tickhost.portal.blocks;

import dev.tickhost.engine.script.ScriptModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled workspace, shared by every match of its version.
 *
 * @param module null if it has no rules that do anything, or has errors
 * @param scriptCalls its JsAction and JsValue blocks that spell out a name
 */
public record CompiledBlocks(
        @Nullable ScriptModule module,
        List<BlockProblem> problems,
        List<ScriptCall> scriptCalls,
        int globalVariables,
        int objectVariables) {
    /** A block that calls a function such as {@code main.Announce}, and where it starts in the file. */
    public record ScriptCall(String blockType, String name, int line, int column) {}
}
