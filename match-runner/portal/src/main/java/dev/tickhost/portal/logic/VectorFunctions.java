package dev.tickhost.portal.logic;

import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.value.Transform;

/** Vectors and transforms. */
public final class VectorFunctions {
    /** A vector of x, y (up) and z, each kept in single precision. */
    @ScriptFunction
    static Vec3 createVector(double number0, double number1, double number2) {
        return Vec3.of(number0, number1, number2);
    }

    /** The vector's x. */
    @ScriptFunction
    static double xComponentOf(Vec3 vector) {
        return vector.x();
    }

    /** The vector's y. */
    @ScriptFunction
    static double yComponentOf(Vec3 vector) {
        return vector.y();
    }

    /** The vector's z. */
    @ScriptFunction
    static double zComponentOf(Vec3 vector) {
        return vector.z();
    }

    /** The sum. */
    @ScriptFunction
    static Vec3 add(Vec3 vector0, Vec3 vector1) {
        return vector0.plus(vector1);
    }

    /** The first less the second. */
    @ScriptFunction
    static Vec3 subtract(Vec3 vector0, Vec3 vector1) {
        return vector0.minus(vector1);
    }

    /** The vector, scaled. */
    @ScriptFunction
    static Vec3 multiply(Vec3 vector, double number) {
        return vector.times(number);
    }

    /** The vector with each component divided. */
    @ScriptFunction
    static Vec3 divide(Vec3 vector, double number) {
        return Vec3.of(vector.x() / number, vector.y() / number, vector.z() / number);
    }

    /** The dot product. */
    @ScriptFunction
    static double dotProduct(Vec3 vector0, Vec3 vector1) {
        return vector0.dot(vector1);
    }

    /** The cross product. */
    @ScriptFunction
    static Vec3 crossProduct(Vec3 vector0, Vec3 vector1) {
        return vector0.cross(vector1);
    }

    /** The same direction at length one; zero stays zero. */
    @ScriptFunction
    static Vec3 normalize(Vec3 vector) {
        return vector.normalized();
    }

    /** The distance between two points. */
    @ScriptFunction
    static double distanceBetween(Vec3 vector0, Vec3 vector1) {
        return vector0.distanceTo(vector1);
    }

    /** The vector from the first point to the second. */
    @ScriptFunction
    static Vec3 vectorTowards(Vec3 vector0, Vec3 vector1) {
        return vector1.minus(vector0);
    }

    /** The direction from the first point to the second, at length one. */
    @ScriptFunction
    static Vec3 directionTowards(Vec3 vector0, Vec3 vector1) {
        return vector1.minus(vector0).normalized();
    }

    /** The angle between two directions, in degrees. */
    @ScriptFunction
    static double angleBetweenVectors(Vec3 vector0, Vec3 vector1) {
        return Math.toDegrees(StrictMath.atan2(vector0.cross(vector1).length(), vector0.dot(vector1)));
    }

    /** The direction for a yaw and a pitch in degrees. Yaw 0 is along z, as for Teleport. */
    @ScriptFunction
    static Vec3 directionFromAngles(double yaw, double pitch) {
        double level = AngleFunctions.cosineFromDegrees(pitch);
        return Vec3.of(
                level * AngleFunctions.sineFromDegrees(yaw),
                AngleFunctions.sineFromDegrees(pitch),
                level * AngleFunctions.cosineFromDegrees(yaw));
    }

    /** The direction (0, 0, -1). */
    @ScriptFunction
    static Vec3 forwardVector() {
        return new Vec3(0, 0, -1);
    }

    /** The direction (0, 0, 1). */
    @ScriptFunction
    static Vec3 backwardVector() {
        return new Vec3(0, 0, 1);
    }

    /** The direction (-1, 0, 0). */
    @ScriptFunction
    static Vec3 leftVector() {
        return new Vec3(-1, 0, 0);
    }

    /** The direction (1, 0, 0). */
    @ScriptFunction
    static Vec3 rightVector() {
        return new Vec3(1, 0, 0);
    }

    /** The direction (0, 1, 0). */
    @ScriptFunction
    static Vec3 upVector() {
        return new Vec3(0, 1, 0);
    }

    /** The direction (0, -1, 0). */
    @ScriptFunction
    static Vec3 downVector() {
        return new Vec3(0, -1, 0);
    }

    /** A position and a rotation as one value. */
    @ScriptFunction
    static Transform createTransform(Vec3 position, Vec3 rotation) {
        return new Transform(position, rotation);
    }

    /** The transform's position. */
    @ScriptFunction
    static Vec3 getTransformPosition(Transform transform) {
        return transform.position();
    }

    /** The transform's rotation. */
    @ScriptFunction
    static Vec3 getTransformRotation(Transform transform) {
        return transform.rotation();
    }
}
