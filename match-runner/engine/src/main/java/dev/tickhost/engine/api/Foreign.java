package dev.tickhost.engine.api;

/** What an {@code Object} parameter receives for a script value that has no Java form. Returned, each is undefined. */
public enum Foreign {
    UNDEFINED("undefined"),
    NULL("null"),
    FUNCTION("function"),
    OBJECT("object");

    @SuppressWarnings("ImmutableEnumChecker") // A ValueType never changes.
    private final ValueType type;

    Foreign(String typeName) {
        this.type = ValueType.of(typeName);
    }

    public ValueType type() {
        return type;
    }

    @Override
    public String toString() {
        return type.name();
    }
}
