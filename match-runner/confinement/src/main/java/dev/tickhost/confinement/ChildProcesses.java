package dev.tickhost.confinement;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a parent can measure and do from outside a confined child, without trusting it. Linux only. */
public final class ChildProcesses {
    private static final int SCHED_IDLE = 5;

    private ChildProcesses() {}

    /** Memory that the process holds for itself, leaving out mapped files. Zero once it has ended. */
    public static long privateResidentBytes(long processId) {
        try {
            for (String line :
                    Files.readAllLines(Path.of("/proc/" + processId + "/status"), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith("RssAnon:")) {
                    return Long.parseLong(line.replaceAll("\\D", "")) * 1024;
                }
            }
            return 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    /**
     * Lets the process's threads of this name run only when a processor has nothing else to do.
     *
     * @return how many threads were idled
     */
    public static int idleThreads(long processId, String name) {
        int idled = 0;
        try (Kernel kernel = new Kernel();
                DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + processId + "/task"))) {
            for (Path thread : threads) {
                long threadId = Long.parseLong(thread.getFileName().toString());
                if (isNamed(thread, name)
                        && kernel.attempt(Syscall.SCHED_SETSCHEDULER, threadId, SCHED_IDLE, kernel.words(0)) == 0) {
                    idled++;
                }
            }
            return idled;
        } catch (IOException ended) {
            return idled;
        }
    }

    private static boolean isNamed(Path thread, String name) {
        try {
            return Files.readString(thread.resolve("comm")).strip().equals(name);
        } catch (IOException ended) {
            return false;
        }
    }
}
