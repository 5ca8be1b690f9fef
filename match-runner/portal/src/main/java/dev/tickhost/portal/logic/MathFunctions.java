package dev.tickhost.portal.logic;

import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.match.MatchContext;
import java.util.SplittableRandom;

/** Arithmetic on numbers. */
public final class MathFunctions {
    private final SplittableRandom random;

    public MathFunctions(MatchContext context) {
        random = context.random("mod.RandomReal");
    }

    /** The number without its sign. */
    @ScriptFunction
    static double absoluteValue(double number) {
        return Math.abs(number);
    }

    /** The sum. */
    @ScriptFunction
    static double add(double number0, double number1) {
        return number0 + number1;
    }

    /** The first less the second. */
    @ScriptFunction
    static double subtract(double number0, double number1) {
        return number0 - number1;
    }

    /** The product. */
    @ScriptFunction
    static double multiply(double number0, double number1) {
        return number0 * number1;
    }

    /** The first divided by the second. */
    @ScriptFunction
    static double divide(double number0, double number1) {
        return number0 / number1;
    }

    /** What is left of the first after dividing by the second, with the sign of the first. */
    @ScriptFunction
    static double modulo(double number0, double number1) {
        return number0 % number1;
    }

    /** The first to the power of the second. */
    @ScriptFunction
    static double raiseToPower(double number0, double number1) {
        return StrictMath.pow(number0, number1);
    }

    /** The square root. */
    @ScriptFunction
    static double squareRoot(double number) {
        return Math.sqrt(number);
    }

    /** The larger of the two. */
    @ScriptFunction
    static double max(double number0, double number1) {
        return Math.max(number0, number1);
    }

    /** Rounds up. */
    @ScriptFunction
    static double ceiling(double number) {
        return Math.ceil(number);
    }

    /** Rounds down. */
    @ScriptFunction
    static double floor(double number) {
        return Math.floor(number);
    }

    /** The nearest whole number; a half goes up. */
    @ScriptFunction
    static double roundToInteger(double number) {
        return Math.floor(number + 0.5);
    }

    /** A number between the two, from the match's seed. */
    @ScriptFunction
    double randomReal(double number0, double number1) {
        return number0 + (number1 - number0) * random.nextDouble();
    }
}
