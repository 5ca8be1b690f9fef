package dev.tickhost.db;

import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings a database's schema up to date. Any number of nodes may do so at once. */
public final class Migrations {
    static final String HISTORY_TABLE = "flyway_schema_history";

    private Migrations() {}

    public static void apply(DatabaseAddress database) {
        applyUpTo(database, "latest");
    }

    static void applyUpTo(DatabaseAddress database, String version) {
        try {
            Flyway.configure()
                    .dataSource(database.dataSource())
                    .table(HISTORY_TABLE)
                    .target(version)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            String reason = e.getCause() instanceof SQLException cause ? cause.getMessage() : e.getMessage();
            throw new DatabaseException("Cannot use the database " + database + ": " + reason, e);
        }
    }
}
