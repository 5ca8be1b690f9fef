package dev.tickhost.sandbox;

import static dev.tickhost.sandbox.Layout.TAG_OBJECT;
import static dev.tickhost.sandbox.Layout.TAG_UNDEFINED;

import dev.tickhost.engine.api.Arguments;
import dev.tickhost.engine.api.BoundApi;
import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.ScriptException;
import dev.tickhost.engine.profiling.Profiler;
import dev.tickhost.engine.profiling.StackSamples;
import dev.tickhost.engine.profiling.Tally;
import dev.tickhost.engine.script.AllocationWatcher;
import dev.tickhost.engine.script.Exports;
import dev.tickhost.engine.script.ScriptHost;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.engine.script.ScriptRuntime;
import dev.tickhost.engine.script.StackFrame;
import dev.tickhost.engine.script.Surroundings;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One match's QuickJS runtime: every crossing between Java and script code, and the ways that a script is stopped. */
final class QuickJsRuntime implements ScriptRuntime {
    /** About 2,000 frames. */
    private static final long STACK_BYTES = 2L << 20;
    /** Frames lie a little outside the range that QuickJS measures. */
    private static final long STACK_SLACK_BYTES = 16 << 10;
    /** Async functions and promise executors swallow the interrupt. After this many, the thread is given up. */
    private static final int MAX_IGNORED_INTERRUPTS = 3;

    private static final int MAX_POSTPONEMENTS = 16;
    /** Odd, so that it does not keep step with a loop. */
    private static final int POLLS_WHILE_SAMPLING = 211;

    private static final int STRIP_SOURCE = 1;
    private static final int READ_BYTECODE = 1;
    private static final int PROMISE_REJECTED = 2;

    final JsContext js;
    final HostObjects objects;
    final PendingErrors errors;

    private final ScriptHost host;
    private final Profiler profiler;
    private final StackSamples samples;
    private final HostFunctions functions;
    private final Heap heap;
    private final Gate gate = new Gate();
    private final int number;
    private final Values values;
    private final ModuleCompiler compiler;
    private final Arguments arguments = new Arguments();
    private final JsFunction describeError;

    private @Nullable AllocationWatcher watcher;
    private int interrupts;
    private int postponements;
    private boolean open = true;

    static {
        // Date's local time must be the same on every machine, or a replay would differ.
        try (Arena arena = Arena.ofConfined()) {
            Native.call(
                    Native.libc("setenv"),
                    arena.allocateFrom("TZ").address(),
                    arena.allocateFrom("UTC0").address(),
                    1);
            Native.call(Native.libc("tzset"), 0);
        }
    }

    @SuppressWarnings("NullAway") // The allocator and host calls need the runtime before all of it is built.
    QuickJsRuntime(ScriptHost host, Surroundings surroundings, Profiler profiler, long heapCapBytes) {
        this.host = host;
        this.profiler = profiler;
        samples = profiler.samples();
        functions = new HostFunctions(profiler);
        heap = new Heap(heapCapBytes);
        number = Upcalls.register(this);
        long runtime = Native.call(Functions.NEW_RUNTIME2, Upcalls.ALLOCATOR, number);
        Native.call(Functions.SET_MAX_STACK_SIZE, runtime, STACK_BYTES);
        Native.call(Functions.SET_STRIP_INFO, runtime, STRIP_SOURCE);
        Native.call(Functions.SET_INTERRUPT_HANDLER, runtime, Upcalls.INTERRUPT, 0);
        Native.call(Functions.SET_HOST_PROMISE_REJECTION_TRACKER, runtime, Upcalls.TRACK_REJECTION, 0);
        js = new JsContext(runtime, this::resize);
        Layout.verify(js, number, STACK_BYTES, Upcalls.INTERRUPT);
        objects = new HostObjects(js);
        errors = new PendingErrors(js);
        values = new Values(this, js, objects);
        compiler = new ModuleCompiler(js);
        Exports builtins = Objects.requireNonNull(load(Builtins.MODULE, Builtins.API.bind(new Builtins(surroundings))));
        describeError = (JsFunction) builtins.function("describeError");
    }

    @Override
    public @Nullable Exports load(ScriptModule module, BoundApi api) {
        gate.enterScript();
        long definition = read(module);
        leaveScript();
        boolean loaded = definition != 0 && evaluate(definition, api);
        if (definition == 0) {
            errors.takeException();
        }
        reportErrors();
        if (!loaded) {
            return null;
        }
        long namespace = Native.call(Functions.GET_MODULE_NAMESPACE, js.context, definition);
        return name -> exportedFunction(namespace, name);
    }

    @Override
    public Object call(Callback function, @Nullable Object[] given, boolean drain) {
        if (!(function instanceof JsFunction target && target.held()) || given.length > Arguments.CAPACITY) {
            throw new IllegalArgumentException("Cannot call " + function.name());
        }
        for (int i = 0; i < given.length; i++) {
            values.write(given[i]);
            js.moveTo(js.arguments + (long) i * Layout.VALUE_SIZE);
        }
        // The function may be released by a host call of its own.
        JsContext.retain(target.object, TAG_OBJECT);
        Object result = invoke(target, given.length);
        js.release(target.object, TAG_OBJECT);
        if (drain) {
            drain();
        }
        if (!errors.isEmpty()) {
            reportErrors();
        }
        return result;
    }

    @Override
    public long heapBytes() {
        return heap.bytes() + objects.bytes();
    }

    @Override
    public void collectGarbage() {
        Native.call(Functions.RUN_GC, js.runtime);
    }

    @Override
    public void watchAllocations(AllocationWatcher watcher) {
        this.watcher = watcher;
    }

    @Override
    public List<StackFrame> stack() {
        return new FrameWalker(js.runtime, (address, _) -> address > 0).walk();
    }

    @Override
    public synchronized @Nullable List<StackFrame> fence() {
        if (!gate.closeOnScript()) {
            return null;
        }
        open = false;
        NavigableMap<Long, Long> ranges = heap.freeze();
        long top = Memory.getLong(js.runtime + Layout.RUNTIME_STACK_TOP);
        ranges.put(top - STACK_BYTES - STACK_SLACK_BYTES, top + STACK_SLACK_BYTES);
        return new FrameWalker(js.runtime, (address, length) -> {
                    Map.Entry<Long, Long> range = ranges.floorEntry(address);
                    return range != null && address <= range.getValue() - length;
                })
                .walk();
    }

    @Override
    public void close() {
        if (gate.close()) {
            free();
        }
    }

    boolean isOpen() {
        return open;
    }

    long nativeBytes() {
        return heap.bytes();
    }

    /** The allocator. It never fails: it does not return at all. */
    long resize(long address, long size) {
        if (watcher != null) {
            watcher.resizing(address, size);
        }
        long resized = heap.resize(address, size);
        if (resized == Heap.REFUSED) {
            outOfMemory(heap.bytes() + (size < 0 ? Long.MAX_VALUE / 2 : size));
        }
        if (watcher != null) {
            watcher.resized(resized);
        }
        return resized;
    }

    MemorySegment hostCall(int index, int count, long address) {
        leaveScript();
        try {
            if (host.admitCall()) {
                callHost(index, count, address);
            } else {
                refuse();
            }
        } catch (Throwable fault) {
            host.fault(fault);
            refuse();
        }
        gate.enterScript();
        return js.register;
    }

    boolean interrupt() {
        // Making a promise polls too, and must not fail halfway.
        if (gate.inJava()) {
            return false;
        }
        leaveScript();
        boolean stop = true;
        try {
            sampleStack();
            stop = host.shouldStop();
            if (stop && interrupts == 0 && stack().isEmpty() && postponements++ < MAX_POSTPONEMENTS) {
                // Between two continuations there is no line to name, but there will be in a moment.
                js.pollAfter(1);
                stop = false;
            } else if (stop && interrupts++ == 0) {
                // From here on, the first error is the interrupt itself, with the exact place.
                errors.takeAll();
            }
        } catch (Throwable fault) {
            host.fault(fault);
        }
        if (interrupts > MAX_IGNORED_INTERRUPTS) {
            abandon(gate.close());
        }
        gate.enterScript();
        return stop;
    }

    private void callHost(int index, int count, long address) {
        Tally tally = functions.tallyOf(index);
        boolean timed = tally.count();
        long startNanos = timed ? profiler.nanos() : 0;
        try {
            values.readArguments(address, count, arguments);
            values.write(functions.invoke(index, arguments));
        } catch (ScriptException error) {
            errors.raise(error);
        }
        if (timed) {
            tally.timed(profiler.nanos() - startNanos);
        }
        if (samples.isDue()) {
            samples.add(stack(), functions.nameOf(index));
        }
        if (heapBytes() > heap.capBytes()) {
            host.outOfMemory(heapBytes());
        }
    }

    private void sampleStack() {
        if (samples.isDue()) {
            samples.add(stack(), "");
        }
        if (samples.isOn()) {
            js.pollAfter(POLLS_WHILE_SAMPLING);
        }
    }

    private void refuse() {
        js.invoke(Functions.THROW, 0, Layout.TAG_NULL);
        Native.call(Functions.SET_UNCATCHABLE_EXCEPTION, js.context, 1);
    }

    /** The module's definition in this context, or 0 with an exception waiting. */
    private long read(ScriptModule module) {
        byte[] bytecode = compiler.bytecodeOf(module);
        if (bytecode == null) {
            return 0;
        }
        long address = js.pin(bytecode);
        js.invoke(Functions.READ_OBJECT, address, bytecode.length, READ_BYTECODE, 0, 0, 0);
        js.unpin(address);
        boolean resolved =
                !js.threw() && (int) Native.call(Functions.RESOLVE_MODULE, js.context, js.payload(), js.tag()) == 0;
        return resolved ? js.payload() : 0;
    }

    private boolean evaluate(long definition, BoundApi api) {
        functions.install(js, api, Native.call(Functions.GET_IMPORT_META, js.context, definition));
        gate.enterScript();
        js.invoke(Functions.EVAL_FUNCTION, definition, Layout.TAG_MODULE);
        leaveScript();
        if (js.threw()) {
            errors.takeException();
            return false;
        }
        long promise = js.payload();
        drain();
        return (int) Native.call(Functions.PROMISE_STATE, js.context, promise, TAG_OBJECT) != PROMISE_REJECTED;
    }

    private @Nullable Callback exportedFunction(long namespace, String name) {
        if (!open) {
            return null;
        }
        js.getProperty(namespace, name);
        if (js.tag() == TAG_OBJECT && js.isFunction(js.payload())) {
            return JsFunction.adopt(this, js.payload(), name);
        }
        // An export that top-level code has not reached yet throws, and is no handler.
        if (js.threw()) {
            js.invoke(Functions.GET_EXCEPTION, 0, 0);
        }
        js.release(js.payload(), js.tag());
        return null;
    }

    /** Calls with the arguments that are in place, and releases them. */
    private Object invoke(JsFunction function, int count) {
        gate.enterScript();
        js.invoke(Functions.CALL, function.object, TAG_OBJECT, 0, TAG_UNDEFINED, count, js.arguments);
        leaveScript();
        Object result = Foreign.UNDEFINED;
        if (js.threw()) {
            errors.takeException();
        } else {
            result = values.takeResult(arguments);
        }
        for (int i = 0; i < count; i++) {
            long argument = js.arguments + (long) i * Layout.VALUE_SIZE;
            js.release(Memory.getLong(argument), Memory.getInt(argument + Layout.VALUE_TAG));
        }
        return result;
    }

    private void drain() {
        while (js.hasPendingJob() && interrupts == 0) {
            gate.enterScript();
            int status = (int) Native.call(Functions.EXECUTE_PENDING_JOB, js.runtime, 0);
            leaveScript();
            if (status < 0) {
                errors.takeException();
            }
        }
    }

    private void reportErrors() {
        for (PendingErrors.Thrown thrown : errors.takeAll()) {
            if (interrupts > 0) {
                reportInterrupt(thrown);
                return;
            }
            // Describing a thrown value can run the creator's getters, so it is script code like any other.
            js.set(thrown.payload(), thrown.tag());
            js.moveTo(js.arguments);
            if (invoke(describeError, 1) instanceof String text) {
                int end = text.lastIndexOf('\0');
                host.thrown(
                        text.substring(0, Math.max(0, end)), StackText.parse(text.substring(end + 1)), thrown.caught());
            }
        }
    }

    private void reportInterrupt(PendingErrors.Thrown thrown) {
        if (thrown.tag() == TAG_OBJECT) {
            gate.enterScript();
            js.getProperty(thrown.payload(), "stack");
            leaveScript();
            if (!js.threw() && values.takeResult(arguments) instanceof String text) {
                host.unwoundAt(StackText.parse(text));
            }
        }
    }

    private void leaveScript() {
        if (!gate.leaveScript()) {
            abandon(false);
        }
    }

    private void outOfMemory(long wantedBytes) {
        boolean stillOurs = gate.close();
        if (stillOurs) {
            host.outOfMemory(wantedBytes);
        }
        abandon(stillOurs);
    }

    /** Never returns: there are QuickJS frames under this one that nothing can unwind. */
    private void abandon(boolean handOver) {
        free();
        if (handOver) {
            host.abandoned();
        }
        while (true) {
            LockSupport.park();
        }
    }

    /** Waits for a {@link #fence} that is still reading frames. */
    private synchronized void free() {
        open = false;
        heap.freeAll();
        objects.clear();
        Upcalls.unregister(number);
    }
}
