package dev.tickhost.portal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.input.MatchInput;
import dev.tickhost.portal.PortalMatch;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaitTest {
    private static List<String> timeline(int ticks, String script) {
        try (var match = new PortalMatch(script)) {
            return match.step(ticks).timeline();
        }
    }

    @Test
    void aWaitEndsOnTheFirstTickAtWhichItsTimeIsUp() {
        String script = "for (const s of [-1, 0.034, 0.1, 1]) mod.Wait(s).then(() => console.log(s));";
        assertThat(timeline(30, script)).containsExactly("1 pre -1", "2 pre 0.034", "3 pre 0.1", "30 pre 1");
        try (var match = new PortalMatch(script).config(config -> config.withTickRate(60, true))) {
            assertThat(match.step(60).timeline()).containsExactly("1 pre -1", "3 pre 0.034", "6 pre 0.1", "60 pre 1");
        }
    }

    @Test
    void waitZeroFromAnOngoingHandlerResumesNextTickAfterTheOngoingHandlers() {
        assertThat(timeline(2, """
                let first = true;
                export function OngoingGlobal() {
                  console.log("ongoing");
                  if (first) mod.Wait(0).then(() => console.log("resumed"));
                  first = false;
                }""")).containsExactly("1 pre ongoing", "2 pre ongoing", "2 pre resumed");
    }

    @Test
    void aWaitStartedByATimerLastsUntilAtLeastTheNextTick() {
        assertThat(timeline(3, "(async () => { for (;;) { await mod.Wait(0); console.log('again'); } })();"))
                .containsExactly("1 pre again", "2 pre again", "3 pre again");
    }

    @Test
    void waitsThatEndTogetherResumeNewestFirstEachWithItsContinuations() {
        assertThat(timeline(1, """
                async function run(name) { await mod.Wait(0); console.log(name, 1); await null; console.log(name, 2); }
                run("old"); run("new");""")).containsExactly("1 pre new 1", "1 pre new 2", "1 pre old 1", "1 pre old 2");
    }

    @Test
    void aWaitKeepsItsLengthInSecondsWhenTheRateDrops() {
        try (var match = new PortalMatch("mod.Wait(1).then(() => console.log('done'));")) {
            match.config(config -> config.withTickRate(60, true)).step(29).input(new MatchInput.Throttle("a test"));
            assertThat(match.step(31).timeline()).containsExactly("45 pre done");
        }
    }

    @Test
    void anAsyncFunctionRunsUpToItsFirstAwaitAndAResolvedPromiseDelaysNothing() {
        assertThat(timeline(1, """
                async function helper() { console.log("before"); await Promise.resolve(); console.log("after"); }
                export function OngoingGlobal() { void helper(); console.log("handler ends"); }""")).containsExactly("1 pre before", "1 pre handler ends", "1 pre after");
    }

    @Test
    void aPromiseResolvedByAHandlerContinuesInThatHandlersStage() {
        try (var match = EventDeliveryTest.actingAtTick100("""
                let died;
                new Promise((resolve) => { died = resolve; }).then(() => console.log("continued"));
                function act(ann) { mod.Kill(ann); }
                export function OnPlayerDied() { died(); }""")) {
            assertThat(match.step(101).timeline()).containsExactly("100 post continued");
        }
    }

    @Test
    void theEngineDoesNotWaitForAnAsyncHandlerSoItsCallsOverlap() {
        assertThat(timeline(3, """
                let calls = 0;
                export async function OngoingGlobal() { const call = ++calls; await mod.Wait(0.06); console.log(call, calls); }
                """)).containsExactly("3 pre 1 3");
    }

    @Test
    void waitUntilTestsItsConditionEverySixTicksAndGivesUpWhenTheTimeIsUp() {
        assertThat(timeline(40, """
                import * as modlib from "modlib";
                let tick = 0;
                export function OngoingGlobal() { tick++; }
                modlib.WaitUntil(5, () => true).then(() => console.log("at once"));
                modlib.WaitUntil(5, () => tick >= 7).then(() => console.log("met"));
                modlib.WaitUntil(1, () => false).then(() => console.log("gave up"));""")).containsExactly("0 load at once", "12 pre met", "30 pre gave up");
    }

    @Test
    void errorsInSyncAndAsyncHandlersAreLoggedWithTheirStacksAndTheScriptRunsOn() {
        try (var match = new PortalMatch("""
                export function OngoingGlobal() { console.log("tick"); throw new Error("sync"); }
                export async function OnPlayerJoinGame() {
                  await mod.Wait(0);
                  throw new Error("async");
                }""")) {
            assertThat(match.join("ann").step(3).printed()).hasSize(3);
            assertThat(match.errors()).containsExactly("Error: sync", "Error: async");
            assertThat(match.summary().errorGroups())
                    .extracting(group -> group.stack().getFirst().replaceAll(":\\d+\\)", ")"))
                    .containsExactly("OngoingGlobal (main:1)", "OnPlayerJoinGame (main:4)");
        }
    }
}
