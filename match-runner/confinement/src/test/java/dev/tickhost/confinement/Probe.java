package dev.tickhost.confinement;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Callable;

/**
 * Stands in for a host. It tries each thing on the files, listener and process that the test made, prints what happened,
 * and waits for the end of its input.
 */
final class Probe {
    private static final int RLIMIT_NOFILE = 7;

    private Probe() {}

    public static void main(String[] arguments) throws IOException {
        Path granted = Path.of(arguments[0]);
        Path secret = Path.of(arguments[1]);
        int port = Integer.parseInt(arguments[2]);
        long bystander = Long.parseLong(arguments[3]);

        report("read granted", () -> Files.readString(granted.resolve("note")));
        report("start thread", () -> {
            Thread.ofPlatform().name("probe-worker").start(() -> {});
            return true;
        });
        report("read outside", () -> Files.readString(secret));
        report("read through link", () -> Files.readString(granted.resolve("link")));
        report("write granted", () -> Files.writeString(granted.resolve("note"), "changed"));
        report("create file", () -> Files.createFile(granted.resolve("new")));
        report("chmod", () -> Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rw-rw-rw-")));
        report("delete", () -> Files.deleteIfExists(secret));
        report("connect", () -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            }
        });
        report("read other process", () -> Files.readString(Path.of("/proc/" + bystander + "/cmdline")));
        try (Kernel kernel = new Kernel()) {
            report(
                    "limit other process",
                    () -> kernel.require(Syscall.PRLIMIT64, bystander, RLIMIT_NOFILE, kernel.words(64, 64)));
            report("signal other process", () -> kernel.require(Syscall.TGKILL, bystander, bystander, 0));
        }
        report(
                "kill other process",
                () -> ProcessHandle.of(bystander).orElseThrow().destroy());
        report(
                "start process",
                () -> new ProcessBuilder(JavaRuntime.launcher().toString(), "-version")
                        .start()
                        .waitFor());
        report("take memory", () -> Arena.global().allocate(600L << 20));
        System.out.println("environment=" + System.getenv().keySet());
        System.in.readAllBytes();
    }

    private static void report(String action, Callable<Object> attempt) {
        boolean done;
        try {
            done = !Boolean.FALSE.equals(attempt.call());
        } catch (Exception | Error refused) {
            done = false;
        }
        System.out.println(action + (done ? "=done" : "=refused"));
    }
}
