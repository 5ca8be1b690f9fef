package dev.tickhost.cli.simulate;

import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.Summary;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a match's log in batches, and on a terminal keeps a progress bar under it once a run proves long. */
public final class Printer implements MatchListener {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONG_RUN_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int BATCH_CHARS = 1 << 16;
    private static final int BAR_CELLS = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Report report;
    private final Length length;
    private final PrintWriter out;
    private final @Nullable PrintWriter terminal;
    private final StringBuilder batch = new StringBuilder();
    private final long startNanos = System.nanoTime();
    private long drawnNanos = startNanos;
    private boolean barShown;

    /** @param terminal where the bar goes, or null for no bar */
    private Printer(Report report, Length length, PrintWriter out, @Nullable PrintWriter terminal) {
        this.report = report;
        this.length = length;
        this.out = out;
        this.terminal = terminal;
    }

    public static Printer of(CommandSpec spec, Report report, Length length) {
        PrintWriter terminal =
                Boolean.getBoolean("tickhost.terminal") ? spec.commandLine().getErr() : null;
        return new Printer(report, length, spec.commandLine().getOut(), terminal);
    }

    public void finish(Summary summary, long ticksPerSecond) {
        flush();
        out.println(report.summary(summary, ticksPerSecond));
    }

    @Override
    public synchronized void log(LogRecord record) {
        batch.append(report.line(record)).append('\n');
        if (batch.length() > BATCH_CHARS) {
            flush();
        }
    }

    @Override
    public synchronized void ticked(Match match) {
        long now = System.nanoTime();
        if (now - drawnNanos < REDRAW_NANOS) {
            return;
        }
        drawnNanos = now;
        flush();
        if (terminal != null && now - startNanos >= LONG_RUN_NANOS) {
            double share = length.share(match.clock().tick(), match.clock().sixtieths());
            int full = (int) (share * BAR_CELLS);
            terminal.print("█".repeat(full) + "░".repeat(BAR_CELLS - full) + " " + (int) (share * 100) + "%  tick "
                    + match.clock().tick());
            terminal.flush();
            barShown = true;
        }
    }

    /** Takes the bar away, and prints the lines that are waiting. */
    public synchronized void flush() {
        if (terminal != null && barShown) {
            terminal.print(ERASE_LINE);
            terminal.flush();
            barShown = false;
        }
        out.append(batch).flush();
        batch.setLength(0);
    }
}
