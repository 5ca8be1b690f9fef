package dev.tickhost.db;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * A whole database as one zip: a manifest, then each table's rows in PostgreSQL's text format. It needs no client
 * programs, and goes between PostgreSQL versions in either direction.
 */
public final class Backup {
    private static final String MANIFEST = "manifest.properties";
    private static final String FORMAT_VERSION = "1";
    private static final String TABLE = "table.";
    private static final String SEQUENCE = "sequence.";

    /** Unlogged tables hold nothing that must outlive even a crash. */
    private static final String TABLES =
            "select relname from pg_class where relnamespace = current_schema()::regnamespace"
                    + " and relkind = 'r' and relpersistence = 'p' and relname <> '" + Migrations.HISTORY_TABLE
                    + "' order by 1";

    private Backup() {}

    /** Writes the database as it was at one instant, while it stays in use. Gives the number of rows. */
    public static long write(DatabaseAddress database, OutputStream out) throws IOException {
        try (Connection connection = database.dataSource().getConnection();
                var zip = new ZipOutputStream(new BufferedOutputStream(out))) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            List<String> tables = Sql.column(connection, TABLES);
            if (tables.isEmpty()) {
                throw new DatabaseException(database + " holds no Tickhost installation");
            }
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(MANIFEST));
            manifestOf(connection, tables).store(zip, "Tickhost backup");
            long rows = 0;
            for (String table : tables) {
                zip.putNextEntry(new ZipEntry(table));
                rows += copier(connection).copyOut("copy " + quoted(table) + " to stdout", zip);
            }
            return rows;
        } catch (SQLException e) {
            throw new DatabaseException("Cannot back up " + database + ": " + e.getMessage(), e);
        }
    }

    private static Properties manifestOf(Connection connection, List<String> tables) throws SQLException {
        var manifest = new Properties();
        manifest.setProperty("format", FORMAT_VERSION);
        manifest.setProperty("schema", schemaVersion(connection));
        for (String table : tables) {
            String columns = "select attname from pg_attribute where attrelid = ?::regclass"
                    + " and attnum > 0 and not attisdropped and attgenerated = '' order by attnum";
            manifest.setProperty(TABLE + table, String.join(",", Sql.column(connection, columns, quoted(table))));
        }
        String sequences =
                "select sequencename from pg_sequences where schemaname = current_schema() and last_value is not null";
        for (String sequence : Sql.column(connection, sequences)) {
            manifest.setProperty(
                    SEQUENCE + sequence,
                    Sql.column(connection, "select last_value from " + quoted(sequence))
                            .getFirst());
        }
        return manifest;
    }

    /**
     * Fills a database that has no accounts, all or nothing, and then migrates it to this release. Gives the number of rows.
     */
    public static long restore(InputStream in, DatabaseAddress database) throws IOException {
        try (var zip = new ZipInputStream(new BufferedInputStream(in));
                Connection connection = database.dataSource().getConnection()) {
            Properties manifest = readManifest(zip, database);
            if (Sql.column(connection, TABLES).contains("account")
                    && !Sql.column(connection, "select 1 from account limit 1").isEmpty()) {
                throw new DatabaseException(
                        "There is already an installation here. Restore into a new data folder or an empty database");
            }
            String schema = manifest.getProperty("schema", "");
            Migrations.applyUpTo(database, schema);
            if (!schemaVersion(connection).equals(schema)) {
                throw new DatabaseException(
                        "This database has a later schema than the backup. Restore into an empty one");
            }
            connection.setAutoCommit(false);
            long rows = load(zip, manifest, connection);
            connection.commit();
            Migrations.apply(database);
            return rows;
        } catch (ZipException | EOFException e) {
            throw new DatabaseException("The backup is damaged: " + e.getMessage(), e);
        } catch (SQLException e) {
            throw new DatabaseException("Cannot restore into " + database + ": " + e.getMessage(), e);
        }
    }

    private static Properties readManifest(ZipInputStream zip, DatabaseAddress database) throws IOException {
        ZipEntry first = zip.getNextEntry();
        if (first == null || !first.getName().equals(MANIFEST)) {
            throw new DatabaseException("This file is not a Tickhost backup");
        }
        var manifest = new Properties();
        manifest.load(zip);
        if (!FORMAT_VERSION.equals(manifest.getProperty("format"))
                || !Migrations.knows(database, manifest.getProperty("schema", ""))) {
            throw new DatabaseException("This backup comes from a later Tickhost. Restore it with that release");
        }
        return manifest;
    }

    /** Foreign keys are set aside meanwhile, since tables refer to each other in circles; putting them back checks every row. */
    private static long load(ZipInputStream zip, Properties manifest, Connection connection)
            throws SQLException, IOException {
        String foreignKeys =
                " from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace";
        List<String> putBack = Sql.column(
                connection,
                "select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))"
                        + foreignKeys);
        Sql.execute(
                connection,
                Sql.column(
                        connection,
                        "select format('alter table %s drop constraint %I', conrelid::regclass, conname)"
                                + foreignKeys));
        long rows = 0;
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String table = quoted(entry.getName());
            if (!(manifest.remove(TABLE + entry.getName()) instanceof String columns)) {
                throw new ZipException("its manifest does not list " + table);
            }
            Sql.execute(connection, List.of("truncate " + table));
            String columnList =
                    Stream.of(columns.split(",", -1)).map(Backup::quoted).collect(Collectors.joining(","));
            rows += copier(connection).copyIn("copy " + table + " (" + columnList + ") from stdin", zip);
        }
        for (String key : manifest.stringPropertyNames()) {
            if (key.startsWith(TABLE)) {
                throw new ZipException("it ends before " + key);
            }
            if (key.startsWith(SEQUENCE)) {
                Sql.column(
                        connection,
                        "select setval(?::regclass, ?::bigint)",
                        quoted(key.substring(SEQUENCE.length())),
                        manifest.getProperty(key));
            }
        }
        Sql.execute(connection, putBack);
        Sql.execute(
                connection,
                Sql.column(connection, TABLES).stream()
                        .map(table -> "analyze " + quoted(table))
                        .toList());
        return rows;
    }

    private static String schemaVersion(Connection connection) throws SQLException {
        return Sql.column(
                        connection,
                        "select version from " + Migrations.HISTORY_TABLE + " order by installed_rank desc limit 1")
                .getFirst();
    }

    private static CopyManager copier(Connection connection) throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    private static String quoted(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }
}
