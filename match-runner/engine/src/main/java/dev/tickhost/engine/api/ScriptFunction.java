package dev.tickhost.engine.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the one definition of a function that scripts call. For each class with such methods the build generates
 * {@code <Class>Bindings}, which carries the overloads, their types and the Javadoc.
 *
 * <p>Parameters and results may be numbers, {@code boolean}, {@code String}, {@link Vec3}, a {@link HostValue} or
 * {@code Object} (anything). A parameter may also be a {@link Callback}; a result a {@link Deferred}, a {@link Revision} or a {@code List}.
 * A {@code @Nullable} parameter may be left out, and each way of leaving some out is an overload. Methods of one name,
 * in any classes, are overloads too, tried in the order given. The method must not be private, and must not call the script.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface ScriptFunction {
    /** The name that scripts use; by default the method's, with its first letter in upper case. */
    String value() default "";

    Effect effect() default Effect.SIMULATED;
}
