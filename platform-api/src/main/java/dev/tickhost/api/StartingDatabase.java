package dev.tickhost.api;

import dev.tickhost.db.DatabaseAddress;
import dev.tickhost.db.Migrations;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** A database that is started and migrated on a thread of its own, so that Spring can start meanwhile. */
final class StartingDatabase {
    private final CompletableFuture<DatabaseAddress> migrated;

    StartingDatabase(Supplier<DatabaseAddress> start, CompletableFuture<?> loggingIsSetUp) {
        migrated = CompletableFuture.supplyAsync(
                () -> {
                    DatabaseAddress address = start.get();
                    loggingIsSetUp.join();
                    Migrations.apply(address);
                    return address;
                },
                task -> Thread.ofPlatform().name("database-start").daemon().start(task));
    }

    /** Waits for the database, or throws what stopped it. */
    DatabaseAddress await() {
        try {
            return migrated.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    DataSource connections() {
        return new DelegatingDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                return migrated.join().dataSource().getConnection();
            }

            @Override
            public void setLoginTimeout(int seconds) {
                // The driver's own time-out for connecting applies.
            }

            @Override
            public int getLoginTimeout() {
                return 0;
            }
        };
    }
}
