package dev.tickhost.cli.maintenance;

import dev.tickhost.api.web.Problem;
import dev.tickhost.cli.CommandException;
import dev.tickhost.cli.fleet.DataFolder;
import dev.tickhost.db.DatabaseAddress;
import dev.tickhost.db.DatabaseException;
import dev.tickhost.db.EmbeddedPostgres;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Spec.Target;

/** The database that a command works on: the one in {@code --data}, else TICKHOST_DATABASE_URL, else the default folder's. */
final class InstalledDatabase {
    @Spec(Target.MIXEE)
    CommandSpec spec;

    @Mixin
    DataFolder data;

    interface Work<T> {
        T on(DatabaseAddress database) throws IOException;
    }

    /** As {@link #useOrCreate}, but a folder that holds no installation is refused. */
    <T> T use(Work<T> work) {
        if (external().isEmpty() && !EmbeddedPostgres.existsIn(data.postgres())) {
            throw new CommandException(
                    "There is no installation in " + data.root() + ". Name one with --data or TICKHOST_DATABASE_URL.");
        }
        return useOrCreate(work);
    }

    /** Starts the folder's database for the time of the work, unless {@code up} is running it. */
    <T> T useOrCreate(Work<T> work) {
        LoggingSystem.get(getClass().getClassLoader()).setLogLevel(null, LogLevel.OFF);
        try {
            Optional<DatabaseAddress> running = external().isPresent()
                    ? external().map(DatabaseAddress::parse)
                    : data.isServed() ? EmbeddedPostgres.runningIn(data.postgres()) : Optional.empty();
            if (running.isPresent()) {
                return work.on(running.get());
            }
            try (var postgres = EmbeddedPostgres.start(data.postgres())) {
                return work.on(postgres.address());
            }
        } catch (DatabaseException | Problem e) {
            throw new CommandException(Objects.requireNonNull(e.getMessage()), e);
        } catch (IOException e) {
            throw new CommandException("Cannot read or write a file: " + e, e);
        }
    }

    private Optional<String> external() {
        return spec.commandLine().getParseResult().hasMatchedOption("--data")
                ? Optional.empty()
                : Optional.ofNullable(System.getenv("TICKHOST_DATABASE_URL"));
    }
}
