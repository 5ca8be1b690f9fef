package dev.tickhost.experience;

import dev.tickhost.easel.EaselExperience;
import java.util.SortedMap;
import java.util.TreeMap;

/** The type declarations that an editor needs to complete and check a script. */
public final class Declarations {
    /** For Easel alone: mod.d.ts declares it too, and a constant may be declared only once. */
    private static final String CONSOLE = """
            /** Writes to the match's log. */
            declare const console: {
              log(...values: unknown[]): void;
              debug(...values: unknown[]): void;
              info(...values: unknown[]): void;
              warn(...values: unknown[]): void;
              error(...values: unknown[]): void;
            };
            """;

    private Declarations() {}

    /** Their text by file name. They go with the ES2023 library alone: scripts have nothing of a browser or Node. */
    public static SortedMap<String, String> of(ProfileKind profile) {
        SortedMap<String, String> files = new TreeMap<>();
        switch (profile) {
            case EASEL -> {
                files.put("console.d.ts", CONSOLE);
                files.put("easel.d.ts", EaselExperience.declarations());
            }
            case PORTAL -> {
                files.put("mod.d.ts", dev.tickhost.portal.catalogue.Declarations.mod());
                files.put("modlib.d.ts", dev.tickhost.portal.catalogue.Declarations.modlib());
            }
        }
        return files;
    }
}
