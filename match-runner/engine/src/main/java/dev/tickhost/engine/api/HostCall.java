package dev.tickhost.engine.api;

import org.jspecify.annotations.Nullable;

/**
 * A call from a script that is being answered. Arguments are read where they lie, each by the method for its type, and
 * the result is given once, after the last of them has been read.
 */
public abstract class HostCall {
    /** No function takes more, so further arguments only need to spoil the match. */
    public static final int MAX_ARGUMENTS = 32;
    /** The {@link #signature} of a call with more arguments than one can hold. */
    public static final long NO_SIGNATURE = -1;

    /** The {@link ValueType#code codes} of the arguments' types, side by side. */
    public abstract long signature();

    public abstract int count();

    public abstract ValueType type(int index);

    public abstract double number(int index);

    public abstract boolean flag(int index);

    public abstract String text(int index);

    public abstract Vec3 vector(int index);

    public abstract HostValue value(int index);

    /** Retained for the caller. */
    public abstract Callback callback(int index);

    /** Of any type. Numbers are {@code Double}s, and what has no Java form is a {@link Foreign}. */
    public abstract Object any(int index);

    public abstract void giveNothing();

    public abstract void giveNumber(double number);

    public abstract void giveFlag(boolean flag);

    public abstract void giveVector(Vec3 vector);

    public abstract void giveValue(HostValue value);

    /** Anything that {@link ScriptFunction} allows. Null is undefined. */
    public abstract void giveAny(@Nullable Object result);
}
