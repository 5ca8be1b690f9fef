package dev.tickhost.worker.pool;

import dev.tickhost.confinement.ConfinedCommand;
import dev.tickhost.confinement.Confinement;
import dev.tickhost.sandbox.QuickJs;
import dev.tickhost.worker.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Starts host processes: confined where the machine allows it, and with none of the platform's jars. */
public final class HostLauncher implements HostPool.Launcher {
    /** One class from each jar that a host needs. */
    private static final List<String> LANDMARKS = List.of(
            "dev.tickhost.worker.host.Host",
            "dev.tickhost.protocol.Report",
            "dev.tickhost.engine.match.Match",
            "dev.tickhost.sandbox.QuickJs",
            "dev.tickhost.portal.map.GameMap",
            "dev.tickhost.easel.EaselExperience",
            "dev.tickhost.experience.ExperiencePackage",
            "org.jspecify.annotations.Nullable",
            "tools.jackson.core.JsonParser",
            "tools.jackson.jr.ob.JSON",
            "org.agrona.UnsafeApi",
            "org.HdrHistogram.Histogram",
            "org.dyn4j.Version");

    /** Address space that a JVM reserves for itself, and for each match's thread stack, but mostly never touches. */
    private static final long JVM_BYTES = 1L << 30;

    private static final long STACK_BYTES_PER_MATCH = 16 << 20;

    /** A tick that is due need not wait out the several milliseconds that a busy thread gets by default. */
    private static final Duration TIME_SLICE = Duration.ofNanos(200_000);

    private final Path folder;
    private final Path quickJs;
    private final ConfinedCommand command;

    /** One creator's host may grow to all of the runner's memory and matches. */
    public HostLauncher(long memoryBytes, int maxMatches) throws IOException {
        folder = Files.createTempDirectory("tickhost-runner");
        quickJs = QuickJs.extractLibrary(folder);
        List<String> arguments = List.of(
                "-XX:+UseSerialGC",
                "-Xms16m",
                "-Xmx" + (memoryBytes >> 20) + "m",
                // A small young generation keeps both pauses and an idle host small.
                "-XX:MaxNewSize=24m",
                "-XX:-ShrinkHeapInSteps",
                // Or each of malloc's arenas, eight for each core, keeps the most that any ended match used in it.
                "-XX:TrimNativeHeapInterval=20000",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+DisableAttachMechanism",
                // Standard output is the pipe to the runner.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+ErrorFileToStderr",
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Dtickhost.quickjs=" + quickJs,
                Host.class.getName());
        command = ConfinedCommand.java(classPath(), arguments)
                .reading(quickJs)
                .timeSlice(TIME_SLICE)
                .memoryBytes(JVM_BYTES + memoryBytes + maxMatches * STACK_BYTES_PER_MATCH);
    }

    @Override
    public Process start() throws IOException {
        // A runner outlives the cleaners of temporary folders.
        if (!Files.exists(quickJs)) {
            QuickJs.extractLibrary(Files.createDirectories(folder));
        }
        return (Confinement.isAvailable() ? command.processBuilder() : command.unconfined()).start();
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(quickJs);
        Files.deleteIfExists(folder);
    }

    static List<Path> classPath() {
        return LANDMARKS.stream().map(HostLauncher::locate).distinct().toList();
    }

    private static Path locate(String className) {
        try {
            return ConfinedCommand.classPathEntryOf(
                    Class.forName(className, false, HostLauncher.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("This installation lacks a jar that hosts need", e);
        }
    }
}
