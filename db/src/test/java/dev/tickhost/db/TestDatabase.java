package dev.tickhost.db;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * The PostgreSQL that every database test uses: the server named by {@code TICKHOST_TEST_DATABASE_URL}, else a container
 * where Docker answers, else the embedded one, which the value {@code embedded} asks for outright. There is one server
 * for each JVM, and all is removed when it exits.
 */
public final class TestDatabase {
    private static final List<Runnable> CLEAN_UP = new ArrayList<>();
    private static @Nullable DatabaseAddress sharedServer;

    private TestDatabase() {}

    /** A new, empty database that no other test shares. */
    public static synchronized DatabaseAddress create() {
        DatabaseAddress server = Objects.requireNonNullElseGet(sharedServer, TestDatabase::findServer);
        sharedServer = server;
        String name = "tickhost_test_" + UUID.randomUUID().toString().replace("-", "");
        execute(server, "create database " + name + " encoding 'UTF8' template template0");
        CLEAN_UP.add(() -> execute(server, "drop database " + name + " with (force)"));
        return server.withDatabase(name);
    }

    public static void execute(DatabaseAddress database, String sql) {
        try (Connection connection = database.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The first column of each row, as text. */
    public static List<String> query(DatabaseAddress database, String sql) throws SQLException {
        try (Connection connection = database.dataSource().getConnection()) {
            return Sql.column(connection, sql);
        }
    }

    private static DatabaseAddress findServer() {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> CLEAN_UP.reversed().forEach(Runnable::run)));
        String url = System.getenv("TICKHOST_TEST_DATABASE_URL");
        if (url != null && !url.isBlank()) {
            return url.equals("embedded") ? startEmbedded() : DatabaseAddress.parse(url);
        }
        return DockerClientFactory.instance().isDockerAvailable() ? startContainer() : startEmbedded();
    }

    private static DatabaseAddress startContainer() {
        var container = new PostgreSQLContainer("postgres:17-alpine");
        container.start();
        return new DatabaseAddress(container.getJdbcUrl(), container.getUsername(), container.getPassword());
    }

    private static DatabaseAddress startEmbedded() {
        try {
            Path folder = Files.createTempDirectory("tickhost-test-postgres");
            CLEAN_UP.add(() -> FileUtils.deleteQuietly(folder.toFile()));
            var server = EmbeddedPostgres.start(folder);
            CLEAN_UP.add(server::close);
            return server.address();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
