package dev.tickhost.cli.verify;

import dev.tickhost.engine.api.Callback;
import dev.tickhost.engine.api.HostApi;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.match.Phase;
import dev.tickhost.engine.match.WorldlessProfile;
import dev.tickhost.engine.script.Script;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.portal.PortalProfile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test file as a profile with no world, which gives it the engine's stack traces and its guard against endless loops.
 * Tick 0 declares the tests, and tick 1 runs the chosen one.
 */
final class TestScript implements WorldlessProfile {
    private static final HostApi API = new HostApi(TestScriptBindings.INSTANCE, TestFunctionsBindings.INSTANCE);

    private final Script script;
    private final ScriptModule module;
    private final TestFunctions functions;
    private final @Nullable PortalProfile portal;
    private final List<Declared> declared = new ArrayList<>();
    private final List<Callback> bodies = new ArrayList<>();
    private int chosen = -1;
    private boolean finished;

    /** @param stack where the test is declared */
    record Declared(String name, TestOptions options, List<String> stack) {}

    TestScript(Script script, ScriptModule module, TestFunctions functions, @Nullable PortalProfile portal) {
        this.script = script;
        this.module = module;
        this.functions = functions;
        this.portal = portal;
    }

    @ScriptFunction("register")
    void register(String name, String optionsJson, Callback body) {
        TestOptions.require(chosen < 0, "a test cannot be declared inside another");
        declared.add(new Declared(name, TestOptions.parse(optionsJson), script.stack()));
        bodies.add(body);
    }

    @ScriptFunction("finished")
    void finished() {
        finished = true;
    }

    List<Declared> declared() {
        return declared;
    }

    void choose(int index) {
        chosen = index;
    }

    boolean reachedItsEnd() {
        return finished;
    }

    @Override
    public void load() {
        if (portal != null) {
            portal.lendApi(script);
        }
        script.load(module, API.bind(this, functions));
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.scripted("test", () -> {
            if (chosen < bodies.size()) {
                script.call(bodies.get(chosen));
            }
        }));
    }
}
