package dev.tickhost.portal.logic;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.Foreign;
import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.ui.Widget;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Enums;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.Values;
import dev.tickhost.portal.value.WorldView;

/** Conditions, comparisons and tests of type. */
public final class LogicFunctions {
    private final WorldView world;

    public LogicFunctions(WorldView world) {
        this.world = world;
    }

    /** Whether both are true. */
    @ScriptFunction
    static boolean and(boolean boolean0, boolean boolean1) {
        return boolean0 && boolean1;
    }

    /** Whether either is true. */
    @ScriptFunction
    static boolean or(boolean boolean0, boolean boolean1) {
        return boolean0 || boolean1;
    }

    /** Whether exactly one is true. */
    @ScriptFunction
    static boolean xor(boolean boolean0, boolean boolean1) {
        return boolean0 != boolean1;
    }

    /** The opposite. */
    @ScriptFunction
    static boolean not(boolean value) {
        return !value;
    }

    /** Whether two values are the same. Handles are compared by id, and vectors and arrays by content. */
    @ScriptFunction("Equals")
    static boolean equal(Object left, Object right) {
        return Values.equal(left, right);
    }

    /** The opposite of Equals. */
    @ScriptFunction
    static boolean notEqualTo(Object left, Object right) {
        return !Values.equal(left, right);
    }

    /** Whether the first is larger. */
    @ScriptFunction
    static boolean greaterThan(double left, double right) {
        return left > right;
    }

    /** Whether the first is larger or the same. */
    @ScriptFunction
    static boolean greaterThanEqualTo(double left, double right) {
        return left >= right;
    }

    /** Whether the first is smaller. */
    @ScriptFunction
    static boolean lessThan(double left, double right) {
        return left < right;
    }

    /** Whether the first is smaller or the same. */
    @ScriptFunction
    static boolean lessThanEqualTo(double left, double right) {
        return left <= right;
    }

    /** One of two values, chosen by the condition. */
    @ScriptFunction
    static Object ifThenElse(boolean condition, Object trueValue, Object falseValue) {
        return condition ? trueValue : falseValue;
    }

    /** Whether there is no value, as from a search that found nothing. */
    @ScriptFunction
    static boolean isUndefined(Object value) {
        return value == Foreign.UNDEFINED || value == Foreign.NULL;
    }

    /** Whether there is a value and, for an object or a widget, whether it still exists. */
    @ScriptFunction
    boolean isValid(Object value) {
        return switch (value) {
            case Handle object -> world.exists(object);
            case Widget widget -> !widget.isDeleted();
            default -> !isUndefined(value);
        };
    }

    /** Whether the value is of that type. */
    @ScriptFunction
    static boolean isType(Object value, @As("Types | PortalTypes | ObjectTypes | EnumTypes") EnumMember type) {
        return switch (value) {
            case Double _ -> type.is("Number");
            case Boolean _ -> type.is("Boolean");
            case String _ -> type.is("String");
            case Vec3 _ -> type.is("Vector");
            case Handle object ->
                type.is(object.kind().scriptName())
                        || (type.is(ObjectKind.ANY_OBJECT) && object.kind() != ObjectKind.SQUAD);
            case EnumMember member ->
                type.is(Enums.ANY_MEMBER) || type.is(member.enumName()) || type.is("Enum_" + member.enumName());
            case HostValue other -> type.is(other.type().name());
            default -> false;
        };
    }
}
