package dev.tickhost.db;

import com.sun.security.auth.module.UnixSystem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL programs that ship with Tickhost, unpacked once, and the way to run them as the present user. */
final class PostgresPrograms {
    /** The version of the binaries in the pom. A data folder can be opened only by its own major version. */
    private static final String VERSION = "17.5";

    private static final int NOBODY = 65534;
    private static final boolean IS_ROOT = new UnixSystem().getUid() == 0;

    private final Path home;

    private PostgresPrograms(Path home) {
        this.home = home;
    }

    static PostgresPrograms unpackInto(Path folder) throws IOException {
        String cpu = System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64";
        Path home = folder.resolve("postgresql-" + VERSION + "-" + cpu);
        if (!Files.isDirectory(home)) {
            Path draft = emptyFolder(folder.resolve("unpacking"));
            unpack("/postgres-linux-" + cpu + ".txz", draft);
            Files.move(draft, home);
        }
        return new PostgresPrograms(home);
    }

    private static void unpack(String resource, Path target) throws IOException {
        InputStream archive = PostgresPrograms.class.getResourceAsStream(resource);
        if (archive == null) {
            throw new DatabaseException(
                    "This build of Tickhost has no PostgreSQL for " + System.getProperty("os.arch"));
        }
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = target.resolve(entry.getName());
                Files.createDirectories(entry.isDirectory() ? path : path.resolveSibling(""));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (entry.isFile()) {
                    Files.copy(tar, path);
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
    }

    /** Makes the folder, discarding what an interrupted start left in it. */
    static Path emptyFolder(Path folder) throws IOException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder);
        }
        return Files.createDirectory(folder);
    }

    /** Makes the folder the property of the user that PostgreSQL runs as. */
    static void handOver(Path folder) throws IOException {
        if (IS_ROOT) {
            Files.setAttribute(folder, "unix:uid", NOBODY);
        }
    }

    List<String> command(String program, String... arguments) {
        var command = new ArrayList<String>();
        if (IS_ROOT) {
            // PostgreSQL refuses to run as root. It keeps the one capability that reaches a folder under root's home.
            command.addAll(List.of(
                    "setpriv",
                    "--reuid=" + NOBODY,
                    "--regid=" + NOBODY,
                    "--clear-groups",
                    "--securebits=+no_setuid_fixup",
                    "--inh-caps=+dac_override",
                    "--ambient-caps=+dac_override"));
        }
        command.add(home.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }
}
