package dev.tickhost.portal.loop;

import dev.tickhost.engine.api.ScriptException;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.log.Level;
import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.MatchContext;
import dev.tickhost.portal.value.Message;
import dev.tickhost.portal.value.ModError;
import java.util.List;

/** Functions about the server that runs the script. */
@SuppressWarnings("DoNotCallSuggester") // Scripts call them, and are told why not.
public final class ServerFunctions {
    private final MatchContext context;

    public ServerFunctions(MatchContext context) {
        this.context = context;
    }

    /** The length of a tick in milliseconds. It is the nominal length, so that a match replays exactly. */
    @ScriptFunction
    double getServerAverageFrameTime() {
        return 1000 * context.clock().deltaSeconds();
    }

    /** Zero: match time stands still while a script runs. The measured cost is in the match's health. */
    @ScriptFunction
    double getPortalAverageFrameTime() {
        return 0;
    }

    /** Writes the message to the match's log as a warning. */
    @ScriptFunction
    void sendErrorReport(Message message) {
        context.log().write(Level.WARN, LogRecord.SCRIPT, "Error report: " + message.text(), List.of());
    }

    /** In a block rule, calls a TypeScript export or a modlib function. TypeScript calls those directly, so there it throws. */
    @ScriptFunction
    void jsAction(String actionName, Object actionArg0, Object actionArg1) {
        throw onlyInBlocks("JsAction");
    }

    /** As JsAction, and gives the function's result. */
    @ScriptFunction
    Object jsValue(String valueName, Object valueArg0, Object valueArg1) {
        throw onlyInBlocks("JsValue");
    }

    /** In a block subroutine, gives the argument at that place. In TypeScript it throws. */
    @ScriptFunction
    Object getArgument(double subroutineArgIndex) {
        throw onlyInBlocks("GetArgument");
    }

    private static ScriptException onlyInBlocks(String name) {
        return ModError.INVALID_VALUE.exception(name + " is a block, and has no meaning in TypeScript");
    }
}
