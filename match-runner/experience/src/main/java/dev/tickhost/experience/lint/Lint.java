package dev.tickhost.experience.lint;

import dev.tickhost.experience.ExperiencePackage;
import dev.tickhost.experience.ExperiencePackage.Script;
import dev.tickhost.experience.Finding;
import dev.tickhost.experience.content.Json;
import dev.tickhost.experience.lint.Workspace.ScriptCall;
import dev.tickhost.portal.map.GameMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs every rule on a Portal experience. Where a rule cannot be sure, it says nothing. */
public final class Lint {
    private Lint() {}

    /** The findings in the order of their files and lines. None of them is an error. */
    public static List<Finding> check(ExperiencePackage experience, List<GameMap> maps, String settingsFile) {
        List<Finding> findings = new ArrayList<>();
        Workspace workspace = experience.blocks() == null ? null : new Workspace(experience.blocks());
        Script script = experience.script();
        Subject subject = script == null ? null : new Subject(script, findings);
        var caps = new PortalCaps(findings);
        caps.checkFiles(experience, settingsFile);
        if (workspace != null) {
            caps.checkVariables(workspace);
            checkScriptCalls(workspace, subject, findings);
        }
        if (script != null && subject != null) {
            List<ScriptCall> calls = workspace == null ? List.of() : workspace.scriptCalls();
            new HandlerRules(subject)
                    .check(calls.stream().map(ScriptCall::export).collect(Collectors.toSet()));
            StrandedHandlers.check(experience.sources(), script.entry(), subject.outline, findings);
            new ModNameRules(subject).check();
            var placedObjects = new PlacedObjectRules(subject);
            placedObjects.checkTopLevel();
            placedObjects.checkObjIds(maps);
            new StringRules(subject, Json.readObject("strings", experience.strings())).check();
            caps.checkVariables(subject);
        }
        findings.sort(Comparator.comparing(Finding::file)
                .thenComparingInt(Finding::line)
                .thenComparingInt(Finding::column));
        return findings;
    }

    private static void checkScriptCalls(Workspace workspace, @Nullable Subject subject, List<Finding> findings) {
        Set<String> exports = subject == null ? Set.of() : subject.outline.exports();
        Set<String> seen = new HashSet<>();
        for (ScriptCall call : workspace.scriptCalls()) {
            String name = call.export();
            Outline.Function function = subject == null ? null : subject.outline.exported(name);
            if (!exports.contains(name) && seen.add(name)) {
                String message = call.blockType() + " calls main." + name + ", which no script exports"
                        + Spelling.hint(name, exports);
                findings.add(
                        workspace.place(Finding.warning("missing-export", workspace.file(), message), call.blockId()));
            } else if (subject != null && function != null && function.async()) {
                String effect =
                        call.blockType().equals("JsValue") ? "gets an empty value" : "moves on at its first await";
                subject.warn(
                        "async-from-block",
                        function.nameToken(),
                        name + " is async, so the " + call.blockType() + " block that calls it " + effect);
            }
        }
    }
}
