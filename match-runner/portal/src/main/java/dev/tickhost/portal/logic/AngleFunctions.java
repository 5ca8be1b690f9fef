package dev.tickhost.portal.logic;

import dev.tickhost.engine.api.ScriptFunction;

/** Trigonometry, with the same results on every machine. */
public final class AngleFunctions {
    /** Half a turn in radians. */
    @ScriptFunction
    static double pi() {
        return Math.PI;
    }

    /** Converts degrees to radians. */
    @ScriptFunction
    static double degreesToRadians(double number) {
        return Math.toRadians(number);
    }

    /** Converts radians to degrees. */
    @ScriptFunction
    static double radiansToDegrees(double number) {
        return Math.toDegrees(number);
    }

    /** The shortest turn from the first angle to the second, from -180 to 180 degrees. */
    @ScriptFunction
    static double angleDifference(double number0, double number1) {
        return Math.IEEEremainder(number1 - number0, 360);
    }

    /** The sine of an angle in degrees. */
    @ScriptFunction
    static double sineFromDegrees(double number) {
        return StrictMath.sin(Math.toRadians(number));
    }

    /** The sine of an angle in radians. */
    @ScriptFunction
    static double sineFromRadians(double number) {
        return StrictMath.sin(number);
    }

    /** The angle that has this sine, in degrees. */
    @ScriptFunction
    static double arcsineInDegrees(double number) {
        return Math.toDegrees(StrictMath.asin(number));
    }

    /** The angle that has this sine, in radians. */
    @ScriptFunction
    static double arcsineInRadians(double number) {
        return StrictMath.asin(number);
    }

    /** The cosine of an angle in degrees. */
    @ScriptFunction
    static double cosineFromDegrees(double number) {
        return StrictMath.cos(Math.toRadians(number));
    }

    /** The cosine of an angle in radians. */
    @ScriptFunction
    static double cosineFromRadians(double number) {
        return StrictMath.cos(number);
    }

    /** The angle that has this cosine, in degrees. */
    @ScriptFunction
    static double arccosineInDegrees(double number) {
        return Math.toDegrees(StrictMath.acos(number));
    }

    /** The angle that has this cosine, in radians. */
    @ScriptFunction
    static double arccosineInRadians(double number) {
        return StrictMath.acos(number);
    }

    /** The tangent of an angle in degrees. */
    @ScriptFunction
    static double tangentFromDegrees(double number) {
        return StrictMath.tan(Math.toRadians(number));
    }

    /** The tangent of an angle in radians. */
    @ScriptFunction
    static double tangentFromRadians(double number) {
        return StrictMath.tan(number);
    }

    /** The angle that has this tangent, in degrees. */
    @ScriptFunction
    static double arctangentInDegrees(double number) {
        return Math.toDegrees(StrictMath.atan(number));
    }

    /** The angle that has this tangent, in radians. */
    @ScriptFunction
    static double arctangentInRadians(double number) {
        return StrictMath.atan(number);
    }
}
