package dev.tickhost.benchmarks.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** How long a hypervisor stops this machine's processors from now on. Every tick that is due meanwhile is late. */
final class StolenTime {
    private static final int FIELD = 8;
    private static final long MILLIS_PER_UNIT = 10;

    private final long startMillis;

    StolenTime() throws IOException {
        startMillis = millis();
    }

    String describe() throws IOException {
        return String.format(Locale.ROOT, "the hypervisor took %,d ms", millis() - startMillis);
    }

    private static long millis() throws IOException {
        String allProcessors = Files.readAllLines(Path.of("/proc/stat")).getFirst();
        return MILLIS_PER_UNIT * Long.parseLong(allProcessors.split(" +", -1)[FIELD]);
    }
}
