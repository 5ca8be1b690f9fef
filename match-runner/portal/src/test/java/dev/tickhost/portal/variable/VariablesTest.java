package dev.tickhost.portal.variable;

import static dev.tickhost.portal.PortalMatch.printedBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariablesTest {
    private static List<String> chased(int ticks, String start) {
        try (var match = new PortalMatch("""
                const variable = mod.GlobalVariable(0);
                export function OngoingGlobal() { console.log(+mod.GetVariable(variable).toFixed(6)); }
                """ + start)) {
            return match.step(ticks).printed();
        }
    }

    @Test
    void aVariableIsZeroUntilSetAndBelongsToItsNumberAndOwner() {
        assertThat(printedBy("""
                const all = () => [mod.GlobalVariable(1), mod.GlobalVariable(500), mod.ObjectVariable(mod.GetTeam(1), 1), mod.ObjectVariable(mod.GetHQ(1), 1)];
                console.log(all().map((variable) => mod.GetVariable(variable)).join());
                all().forEach((variable, i) => mod.SetVariable(variable, "value" + i));
                console.log(all().map((variable) => mod.GetVariable(variable)).join());""")).containsExactly("0,0,0,0", "value0,value1,value2,value3");
    }

    @Test
    void settingAnIndexStartsAnArrayFillsTheGapAndCanNestArrays() {
        assertThat(printedBy("""
                const variable = mod.GlobalVariable(0);
                mod.SetVariableAtIndex(variable, 2, mod.AppendToArray(mod.EmptyArray(), "inner"));
                const before = mod.GetVariable(variable);
                mod.SetVariableAtIndex(variable, 0, 5);
                console.log(mod.CountOf(before), mod.FirstOf(before), mod.FirstOf(mod.LastOf(before)));
                console.log(mod.FirstOf(mod.GetVariable(variable)));""")).containsExactly("3 0 inner", "5");
    }

    @Test
    void aChaseAdvancesBeforeAnyHandlerReadsItAndStopsAtItsLimit() {
        assertThat(chased(4, "mod.ChaseVariableAtRate(variable, -2.5, 30);"))
                .containsExactly("-1", "-2", "-2.5", "-2.5");
    }

    @Test
    void aChaseOverTimeArrivesWhenTheTimeIsUp() {
        assertThat(chased(4, "mod.SetVariable(variable, 3); mod.ChaseVariableOverTime(variable, 9, 0.1);"))
                .containsExactly("5", "7", "9", "9");
    }

    @Test
    void aStoppedChaseLeavesTheVariableWhereItIs() {
        assertThat(
                        chased(
                                3,
                                "mod.ChaseVariableAtRate(variable, 9, 30); mod.Wait(0).then(() => mod.StopChasingVariable(variable));"))
                .containsExactly("1", "1", "1");
    }

    @Test
    void aJoinerDoesNotInheritTheVariablesOfTheLeaverWhoseIdTheyGet() {
        try (var match = new PortalMatch("""
                export function OnPlayerJoinGame(player) {
                  const variable = mod.ObjectVariable(player, 0);
                  console.log(mod.GetObjId(player), mod.GetVariable(variable));
                  mod.SetVariable(variable, 7);
                }""")) {
            assertThat(match.join("ann")
                            .step(1)
                            .leave("ann")
                            .join("bob")
                            .step(1)
                            .printed())
                    .containsExactly("0 0", "0 0");
        }
    }
}
