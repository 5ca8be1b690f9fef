package dev.tickhost.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The files of one embedded PostgreSQL. The folder is closed to other users. */
record PostgresFolder(Path root) {
    private static final String USER = "tickhost";
    private static final int PID_LINE = 0;
    private static final int PORT_LINE = 3;
    private static final int STATUS_LINE = 7;

    void create() throws IOException {
        Files.createDirectories(root);
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
    }

    Path cluster() {
        return root.resolve("cluster");
    }

    Path log() {
        return root.resolve("postgresql.log");
    }

    Path pidFile() {
        return cluster().resolve("postmaster.pid");
    }

    private Path passwordFile() {
        return root.resolve("password");
    }

    DatabaseAddress address(int port) throws IOException {
        return new DatabaseAddress(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres", USER, SecretFiles.read(passwordFile()));
    }

    /** Makes the cluster under another name first, so that an interrupted first start leaves no half of one. */
    void initialise(PostgresPrograms programs) throws IOException, InterruptedException {
        SecretFiles.write(passwordFile(), UUID.randomUUID().toString());
        Path draft = PostgresPrograms.emptyFolder(root.resolve("initialising"));
        PostgresPrograms.handOver(draft);
        List<String> initdb = programs.command(
                "initdb",
                "--pgdata=" + draft,
                "--username=" + USER,
                "--pwfile=" + passwordFile(),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8");
        if (launch(initdb).waitFor() != 0) {
            throw failure("PostgreSQL could not set up its data folder");
        }
        Files.move(draft, cluster());
    }

    Process launch(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log().toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        return builder.start();
    }

    DatabaseException failure(String what) throws IOException {
        List<String> lines = Files.readAllLines(log());
        String reason = lines.stream()
                .filter(line -> line.contains("FATAL") || line.contains("error"))
                .findFirst()
                .orElse(lines.isEmpty() ? "it gave no reason" : lines.getLast());
        return new DatabaseException(what + ": " + reason + " (see " + log() + ")");
    }

    /** The server that has the cluster open. A process id that has since gone to another program does not count. */
    Optional<ProcessHandle> server() throws IOException {
        return pidFileLine(PID_LINE)
                .filter(pid -> pid.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(this::runsThisCluster);
    }

    private boolean runsThisCluster(ProcessHandle process) {
        try {
            String arguments = Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
            return arguments.contains("\0" + cluster() + "\0");
        } catch (IOException processIsGone) {
            return false;
        }
    }

    /** The port of the server, once it takes connections. */
    Optional<Integer> readyPort() throws IOException {
        return pidFileLine(STATUS_LINE).equals(Optional.of("ready"))
                ? pidFileLine(PORT_LINE).map(Integer::valueOf)
                : Optional.empty();
    }

    private Optional<String> pidFileLine(int index) throws IOException {
        try {
            return Files.readAllLines(pidFile()).stream()
                    .skip(index)
                    .findFirst()
                    .map(String::strip);
        } catch (NoSuchFileException noServer) {
            return Optional.empty();
        }
    }
}
