package dev.tickhost.engine.api;

/** The arguments of one host call. The script engine fills one instance again for every call. */
public final class Arguments {
    /** No function takes more, so further arguments only need to spoil the match. */
    public static final int CAPACITY = 32;

    final ValueType[] types = new ValueType[CAPACITY];
    private final double[] numbers = new double[CAPACITY];
    private final Object[] references = new Object[CAPACITY];
    private int count;
    private double numberResult;

    public void reset(int count) {
        this.count = count;
    }

    public void setNumber(int index, double value) {
        types[index] = ValueType.NUMBER;
        numbers[index] = value;
    }

    public void set(int index, ValueType type, Object value) {
        types[index] = type;
        references[index] = value;
    }

    public int count() {
        return count;
    }

    public double number(int index) {
        return numbers[index];
    }

    public Object reference(int index) {
        return references[index];
    }

    public Callback callback(int index) {
        Callback callback = (Callback) references[index];
        callback.retain();
        return callback;
    }

    public Object any(int index) {
        if (types[index] == ValueType.NUMBER) {
            return numbers[index];
        }
        return references[index] instanceof Callback ? Foreign.FUNCTION : references[index];
    }

    /** Returns a number without boxing it: the result is this object, and {@link #numberResult} holds the value. */
    public Arguments result(double value) {
        numberResult = value;
        return this;
    }

    public double numberResult() {
        return numberResult;
    }
}
