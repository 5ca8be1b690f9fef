package dev.tickhost.portal.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputingTest {
    private static final String HELPERS = """
            const v = mod.CreateVector;
            const array = (...items) => items.reduce((all, item) => mod.AppendToArray(all, item), mod.EmptyArray());
            const round = (n) => +n.toFixed(4);
            const show = (value) =>
              mod.IsType(value, mod.Types.Array) ? modlib.ConvertArray(value).map(show).join(" ")
              : mod.IsType(value, mod.Types.Vector) ? ["X", "Y", "Z"].map((a) => round(mod[a + "ComponentOf"](value))).join(" ")
              : typeof value === "number" ? round(value) : value;
            """;

    @ParameterizedTest(name = "{0} is {1}")
    @CsvSource(delimiter = ';', textBlock = """
            array(mod.Add(1, 2), mod.Subtract(1, 2), mod.Multiply(2, 3), mod.Divide(1, 4), mod.Modulo(-7, 3)); 3 -1 6 0.25 -1
            array(mod.RoundToInteger(2.5), mod.RoundToInteger(-2.5), mod.Floor(-0.5), mod.Ceiling(0.1)); 3 -2 -1 1
            array(mod.RaiseToPower(2, 10), mod.SquareRoot(9), mod.Max(1, 2), mod.AbsoluteValue(-4)); 1024 3 2 4
            array(mod.SineFromDegrees(30), mod.CosineFromRadians(mod.Pi()), mod.ArctangentInDegrees(1)); 0.5 -1 45
            array(mod.AngleDifference(350, 10), mod.AngleDifference(10, 350)); 20 -20
            array(mod.Add(v(1, 2, 3), v(1, 1, 1)), mod.Multiply(v(1, 2, 3), 2), mod.Divide(v(2, 4, 6), 2)); 2 3 4 2 4 6 1 2 3
            array(mod.CrossProduct(mod.RightVector(), mod.UpVector()), mod.ForwardVector()); 0 0 1 0 0 -1
            array(mod.DirectionTowards(v(1, 0, 0), v(1, 5, 0)), mod.Normalize(v(0, 0, 0))); 0 1 0 0 0 0
            array(mod.DistanceBetween(v(0, 0, 0), v(3, 4, 0)), mod.AngleBetweenVectors(v(2, 0, 0), v(0, 3, 0))); 5 90
            array(mod.DirectionFromAngles(90, 0), mod.DirectionFromAngles(0, 90)); 1 0 0 0 1 0
            mod.GetTransformRotation(mod.CreateTransform(v(1, 2, 3), v(4, 5, 6))); 4 5 6
            String(mod.XComponentOf(v(-0.35, 0, 0))); -0.3499999940395355
            array(mod.Equals(mod.GetTeam(1), mod.GetTeam(1)), mod.Equals(mod.GetTeam(1), mod.GetHQ(1))); true false
            array(mod.Equals(v(0, 1, 2), v(-0, 1, 2)), mod.Equals(array(1, 2), array(1, 2)), mod.Equals(1, "1")); true true false
            array(mod.Equals(NaN, NaN), mod.Equals({}, {}), mod.NotEqualTo(undefined, mod.GetTeam(1))); false false true
            array(mod.Xor(true, true), mod.LessThanEqualTo(2, 2), mod.GreaterThan(2, 2), mod.IfThenElse(false, 1, 2)); false true false 2
            array(mod.IsType(mod.GetHQ(1), mod.Types.Object), mod.IsType(mod.GetHQ(1), mod.Types.Team)); true false
            array(mod.IsType(mod.Stance.Prone, mod.Types.Enum_Stance), mod.IsType(undefined, mod.Types.Number)); true false
            array(mod.IsValid(mod.GetHQ(99)), mod.IsValid(0), mod.IsValid(undefined), mod.IsUndefined(undefined)); false true false true
            mod.AppendToArray(array(1, 2), array(3, 4)); 1 2 3 4
            array(mod.ArraySlice(array(1, 2, 3, 4), 1, 3), mod.ArraySlice(array(7, 8), -5, 99)); 2 3 7 8
            [mod.ValueInArray(array(1), 1), mod.FirstOf(array()), mod.RandomValueInArray(array())].map(String).join(); undefined,undefined,undefined
            mod.SortedArray(mod.RandomizedArray(array(3, 10, 2)), 0); 2 3 10
            modlib.FilteredArray(array(1, 2, 3, 4), (n) => n % 2 === 0); 2 4
            array(modlib.IndexOfFirstTrue(array(5, 6), (n, m) => n === m, 6), modlib.IsTrueForAll(array(), () => false)); 1 true
            array(...[true, true, false, true].map((state) => modlib.getTeamCondition(mod.GetTeam(1), 3).update(state))); true false false true
            """)
    void gives(String expression, String expected) {
        assertThat(PortalMatch.printedBy(HELPERS + "console.log(show(" + expression + "));"))
                .containsExactly(expected);
    }

    @Test
    void chanceFollowsTheSeed() {
        assertThat(draws(1)).isEqualTo(draws(1)).isNotEqualTo(draws(2));
    }

    private static List<String> draws(long seed) {
        try (var match = new PortalMatch("console.log(mod.RandomReal(5, 6));")) {
            List<String> printed = match.config(config -> config.withSeed(seed)).printed();
            assertThat(Double.parseDouble(printed.getFirst())).isBetween(5.0, 6.0);
            return printed;
        }
    }

    @Test
    void anArrayCannotGrowWithoutEnd() {
        try (var match = new PortalMatch("""
                let array = mod.AppendToArray(mod.EmptyArray(), 1);
                export function OngoingGlobal() { for (;;) array = mod.AppendToArray(array, array); }""")) {
            assertThat(match.step(1).errors()).containsExactly("InvalidValue: an array holds at most 1048576 elements");
        }
    }
}
