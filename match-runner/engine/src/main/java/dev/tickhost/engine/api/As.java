package dev.tickhost.engine.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The script type of a parameter or result, such as {@code "Player | Team"}, where the Java type does not tell it. Each
 * name is a {@link ValueType} or a family of them.
 */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface As {
    String value();
}
