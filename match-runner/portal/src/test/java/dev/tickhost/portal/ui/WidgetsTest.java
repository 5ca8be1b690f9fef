package dev.tickhost.portal.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.scene.Scene;
import dev.tickhost.portal.PortalMatch;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WidgetsTest {
    private static final String HELPERS = """
            import { ParseUI } from "modlib";
            const find = (...search) => mod.FindUIWidgetWithName(...search);
            const box = (name, more) => ({ type: "Container", name, ...more });
            const button = (name, more) => ({ type: "Button", name, ...more });
            export function OnPlayerUIButtonEvent(player, widget, event) {
              console.log(mod.GetObjId(player), mod.GetUIWidgetName(widget), event);
            }
            """;

    @Test
    void aSearchFindsTheOldestOfThatNameWithinItsRootOrNothing() {
        assertThat(PortalMatch.printedBy(HELPERS + """
                const right = ParseUI(box("left", { children: [box("x", { padding: 1 })] }), box("right", { children: [box("", { children: [box("x", { padding: 2 })] })] }));
                console.log(mod.GetUIWidgetPadding(find("x")), mod.GetUIWidgetPadding(find("x", right)));
                console.log(find("left", right), find("none"), mod.HasUIWidgetWithName("x"), mod.HasUIWidgetWithName("none"));
                """)).containsExactly("1 2", "undefined undefined true false");
    }

    @Test
    void deletingTakesAllInsideAndDeletingAgainOrNothingIsHarmless() {
        assertThat(PortalMatch.printedBy(HELPERS + """
                const outer = ParseUI(box("outer", { children: [box("inner")] })), inner = find("inner");
                for (const widget of [outer, outer, inner, find("none")]) mod.DeleteUIWidget(widget);
                mod.SetUIWidgetVisible(inner, true);
                mod.SetUIWidgetName(inner, "back");
                console.log(find("inner"), find("back"), mod.IsValid(inner));
                ParseUI(box("a"));
                mod.DeleteAllUIWidgets();
                console.log(find("a"), mod.IsValid(mod.GetUIRoot()));""")).containsExactly("undefined undefined false", "undefined true");
    }

    @Test
    void everyPropertyReadsBackWhatWasSetAndLeavesTheOthersAlone() {
        assertThat(PortalMatch.printedBy(HELPERS + """
                const widget = ParseUI(button("b"));
                const fixed = { Anchor: mod.UIAnchor.BottomRight, Fill: mod.UIBgFill.Blur, Depth: mod.UIDepth.AboveGameUI,
                  Type: mod.UIImageType.CrownSolid, Name: "renamed", Visible: false, Enabled: false, Parent: ParseUI(box("p")) };
                const values = Object.keys(mod).filter((name) => name.startsWith("GetUI") && name !== "GetUIRoot").map((getter, i) => {
                  const value = Object.entries(fixed).find(([end]) => getter.endsWith(end))?.[1]
                    ?? (/Color|Position|WidgetSize/.test(getter) ? mod.CreateVector(i, 0, 0) : i + 2);
                  mod["S" + getter.slice(1)](widget, value);
                  return [getter, value];
                });
                console.log(values.length, values.filter(([getter, value]) => !mod.Equals(mod[getter](widget), value)).length);
                """)).containsExactly("29 0");
    }

    @Test
    void aWidgetCannotBePutInsideItselfOrNestWithoutEnd() {
        try (var match = new PortalMatch(HELPERS + """
                let last = ParseUI(box("outer", { children: [box("inner")] }));
                export function OngoingGlobal() { mod.SetUIWidgetParent(find("outer"), find("inner")); }
                export function OngoingTeam() { for (;;) last = ParseUI(box("deep", { parent: last })); }""")) {
            assertThat(match.step(PortalMatch.STARTED).errors())
                    .containsExactly(
                            "InvalidValue: a widget cannot be put inside itself",
                            "InvalidValue: widgets nest at most 64 deep");
        }
    }

    @Test
    void viewersGetVisibleWidgetsEachForItsOwnAudience() {
        try (var match = new PortalMatch(HELPERS + """
                ParseUI(box("hidden", { visible: false, children: [box("inside hidden")] }), box("all"));
                export function OnPlayerJoinGame(player) {
                  if (mod.GetObjId(player) === 1) ParseUI(box("own", { playerId: player, children: [
                    { type: "Text", name: "label", position: [5, NaN], textLabel: mod.Message(42), textColor: [1, 0.5, -1] }] }));
                }""")) {
            List<WidgetView> views = match.join("ann").join("bob").step(1).drawn(WidgetView.class);
            Map<String, Scene.Item> scene = match.scene();
            assertThat(views)
                    .extracting(
                            WidgetView::name,
                            view -> Objects.requireNonNull(scene.get("widget:" + view.id()))
                                    .audience())
                    .containsExactly(tuple("all", null), tuple("own", Set.of("bob")), tuple("label", Set.of("bob")));
            assertThat(views.getLast())
                    .extracting("parent", "x", "y", "text", "color")
                    .containsExactly(views.get(1).id(), 5f, 0f, "42", "#ff8000");
        }
    }

    @Test
    void onlyAnEnabledButtonThatThePlayerCanSeeCanBePressed() {
        try (var match = new PortalMatch(HELPERS + """
                ParseUI(button("open"), button("disabled", { buttonEnabled: false }),
                  box("", { visible: false, children: [button("hidden")] }),
                  box("", { playerId: mod.GetPlayer(1), children: [button("bob's")] }));""")) {
            match.join("ann").join("bob");
            List.of("open", "disabled", "hidden", "bob's", "absent").forEach(name -> match.press("ann", name));
            assertThat(match.press("bob", "bob's").step(2).printed())
                    .containsExactly("0 open UIButtonEvent.ButtonDown", "1 bob's UIButtonEvent.ButtonDown");
        }
    }

    @Test
    void aPressRaisesTheEventsThatTheButtonHasOn() {
        try (var match = new PortalMatch(HELPERS + """
                const widget = ParseUI(button("b"));
                mod.EnableUIButtonEvent(widget, mod.UIButtonEvent.ButtonDown, false);
                mod.EnableUIButtonEvent(widget, mod.UIButtonEvent.ButtonUp, true);
                mod.EnableUIButtonEvent(widget, mod.UIButtonEvent.FocusIn, true);""")) {
            assertThat(match.join("ann").press("ann", "b").step(2).printed())
                    .containsExactly("0 b UIButtonEvent.FocusIn", "0 b UIButtonEvent.ButtonUp");
        }
    }

    @Test
    void widgetsCountTowardTheMemoryBudgetUntilTheyAreDeleted() {
        String adding = "export function OngoingGlobal() { for (let i = 0; i < 1000; i++) ParseUI(box('w' + i)); %s }";
        Budgets small = new Budgets(60_000, 50, 5_000, 4 << 20);
        try (var kept = new PortalMatch(HELPERS + adding.formatted(""));
                var deleted = new PortalMatch(HELPERS + adding.formatted("mod.DeleteAllUIWidgets();"))) {
            assertThat(kept.config(config -> config.withBudgets(small)).step(10).errors())
                    .singleElement()
                    .asString()
                    .contains("disabled for memory");
            assertThat(deleted.config(config -> config.withBudgets(small))
                            .step(10)
                            .errors())
                    .isEmpty();
        }
    }
}
