package dev.tickhost.portal.blocks;

import dev.tickhost.engine.script.ScriptModule;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A compiled workspace, shared by every match of its version.
 *
 * @param module null if it has no rules that do anything, or has errors
 * @param scriptCalls the names that its JsAction and JsValue blocks spell out, such as {@code main.Announce}
 */
public record CompiledBlocks(@Nullable ScriptModule module, List<BlockProblem> problems, Set<String> scriptCalls) {}
