package dev.tickhost.benchmarks.scripts;

import dev.tickhost.cli.Installation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Runs a workload on Node, through benchmarks/baselines. The launcher has installed and bundled that. */
record NodeBaseline(double microsPerTick, long residentBytes) {
    static final List<String> SANDBOXES = List.of("isolated-vm", "vm");

    static NodeBaseline run(String sandbox, Path workload, int players, int matches, int seconds)
            throws IOException, InterruptedException {
        Path baselines = Installation.checkout().orElseThrow().resolve("benchmarks/baselines");
        // isolated-vm needs that option on Node 20.
        Process node = new ProcessBuilder(
                        "node",
                        "--no-node-snapshot",
                        "dist/run.js",
                        sandbox,
                        workload.toString(),
                        "" + players,
                        "" + matches,
                        "" + seconds)
                .directory(baselines.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String[] figures = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .strip()
                .split(" ", 2);
        if (node.waitFor() != 0) {
            throw new IOException("The " + sandbox + " baseline failed on " + workload);
        }
        return new NodeBaseline(Double.parseDouble(figures[0]), Long.parseLong(figures[1]));
    }
}
