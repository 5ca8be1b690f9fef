package dev.tickhost.engine.api;

/** A type as overloads see it. Make each one once and keep it in a constant. */
public final class ValueType {
    public static final int CODE_BITS = 9;

    private static final ValueType[] BY_CODE = new ValueType[1 << CODE_BITS];
    private static int lastCode;

    public static final ValueType NUMBER = of("number");
    public static final ValueType BOOLEAN = of("boolean");
    public static final ValueType STRING = of("string");
    public static final ValueType VECTOR = of("Vector");

    private final String name;
    private final String family;
    private final int code;

    private ValueType(String name, String family, int code) {
        this.name = name;
        this.family = family;
        this.code = code;
    }

    public static ValueType of(String name) {
        return of(name, name);
    }

    /** A type that is also accepted wherever {@code family} is, as a Player is for an Object. */
    public static synchronized ValueType of(String name, String family) {
        lastCode++;
        BY_CODE[lastCode] = new ValueType(name, family, lastCode);
        return BY_CODE[lastCode];
    }

    public static ValueType withCode(int code) {
        return BY_CODE[code];
    }

    public String name() {
        return name;
    }

    /** Stands for this type in one process. It is never zero. */
    public int code() {
        return code;
    }

    String family() {
        return family;
    }

    @Override
    public String toString() {
        return name;
    }
}
