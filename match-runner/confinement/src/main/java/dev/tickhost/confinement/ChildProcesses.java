package dev.tickhost.confinement;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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

    /** Lets a thread run only when a processor has nothing else to do. False if it is not one of that process's. */
    public static boolean idleThread(long processId, int threadId) {
        try (Kernel kernel = new Kernel()) {
            return Files.isDirectory(Path.of("/proc/" + processId + "/task/" + threadId))
                    && kernel.attempt(Syscall.SCHED_SETSCHEDULER, threadId, SCHED_IDLE, kernel.words(0)) == 0;
        }
    }
}
