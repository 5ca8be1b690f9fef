package dev.tickhost.db;

import java.sql.SQLException;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Brings a database's schema up to date. Any number of nodes may do so at once. */
public final class Migrations {
    static final String HISTORY_TABLE = "flyway_schema_history";

    private Migrations() {}

    public static void apply(DatabaseAddress database) {
        applyUpTo(database, "latest");
    }

    static void applyUpTo(DatabaseAddress database, String version) {
        try {
            flyway(database).target(version).load().migrate();
        } catch (FlywayException e) {
            String reason = e.getCause() instanceof SQLException cause ? cause.getMessage() : e.getMessage();
            throw new DatabaseException("Cannot use the database " + database + ": " + reason, e);
        }
    }

    /** Whether this release has a migration with that version. */
    static boolean knows(DatabaseAddress database, String version) {
        return Stream.of(flyway(database).load().info().all())
                .anyMatch(migration ->
                        migration.getState().isResolved() && version.equals(String.valueOf(migration.getVersion())));
    }

    private static FluentConfiguration flyway(DatabaseAddress database) {
        return Flyway.configure().dataSource(database.dataSource()).table(HISTORY_TABLE);
    }
}
