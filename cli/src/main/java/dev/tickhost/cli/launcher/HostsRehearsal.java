package dev.tickhost.cli.launcher;

import dev.tickhost.worker.pool.HostLauncher;
import java.io.IOException;
import java.nio.file.Path;

/** As {@link CommandsRehearsal}, for hosts. They have a class path of their own, so another JVM writes their cache. */
public final class HostsRehearsal {
    private HostsRehearsal() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.exit(HostLauncher.recordCache(Path.of(args[0])));
    }
}
