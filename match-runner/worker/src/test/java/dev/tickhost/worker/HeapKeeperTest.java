package dev.tickhost.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HeapKeeperTest {
    /** Holds 8 MB at a time, each piece for long enough to grow old, and prints its heap's size in MB. */
    static final class Churn {
        public static void main(String[] arguments) {
            var keeper = new HeapKeeper();
            byte[][] held = new byte[8_000][];
            for (int i = 0; i < 400_000; i++) {
                held[i % held.length] = new byte[1_000];
                if (i % held.length == 0 && Boolean.parseBoolean(arguments[0])) {
                    keeper.collectIfGrown();
                }
            }
            System.out.print(Runtime.getRuntime().totalMemory() >> 20);
        }
    }

    @Test
    void garbageThatGrewOldIsCollectedWhichTheJvmAloneDoesNotDo() throws IOException {
        assertThat(heapAfterChurn(true)).isLessThan(64);
        assertThat(heapAfterChurn(false)).isGreaterThan(128);
    }

    private static int heapAfterChurn(boolean kept) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-Xms16m",
                        "-Xmx1g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Churn.class.getName(),
                        String.valueOf(kept))
                .start();
        return Integer.parseInt(new String(process.getInputStream().readAllBytes(), UTF_8));
    }
}
