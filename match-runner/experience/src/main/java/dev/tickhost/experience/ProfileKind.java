package dev.tickhost.experience;

import java.util.Locale;

/** The tick model that an experience is written for. */
public enum ProfileKind {
    PORTAL,
    EASEL;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
