package dev.tickhost.engine.script;

import java.util.List;

/** What a {@link ScriptRuntime} needs of its match. All of it is called on the runtime's thread. */
public interface ScriptHost {
    /** Asked before every host function. False unwinds the script. */
    boolean admitCall();

    /** Asked now and then while script code runs. True unwinds the script. */
    boolean shouldStop();

    /** Where the script really was when it was unwound, which is only known afterwards. */
    void unwoundAt(List<StackFrame> frames);

    /** The heap would pass its cap. {@link #abandoned} follows. */
    void outOfMemory(long wantedBytes);

    /** The script cannot be unwound, so this thread never returns, and another has to carry the match on. */
    void abandoned();

    /** An error that ended a handler or a promise, or one from a host function that the script caught. */
    void thrown(String message, List<StackFrame> frames, boolean caught);

    /** A host function failed in a way that is Tickhost's fault. */
    void fault(Throwable fault);
}
