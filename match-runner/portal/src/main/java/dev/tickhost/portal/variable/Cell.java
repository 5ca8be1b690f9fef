package dev.tickhost.portal.variable;

/** Where a variable's value is kept. */
final class Cell {
    /** What a variable holds until it is set. */
    static final Double UNSET = 0.0;

    Object value = UNSET;

    /** Its object is gone, and whoever gets the id next starts with a new cell. */
    boolean dropped;

    double number() {
        return value instanceof Double number ? number : 0;
    }
}
