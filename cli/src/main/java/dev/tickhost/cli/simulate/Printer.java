package dev.tickhost.cli.simulate;

import dev.tickhost.cli.StatusLine;
import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.Match;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.Summary;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;

/** Prints a match's log in batches, and on a terminal keeps a progress bar under it once a run proves long. */
public final class Printer implements MatchListener {
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONG_RUN_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int BATCH_CHARS = 1 << 16;
    private static final int BAR_CELLS = 30;

    private final Report report;
    private final Length length;
    private final PrintWriter out;
    private final StatusLine bar;
    private final StringBuilder batch = new StringBuilder();
    private final long startNanos = System.nanoTime();
    private long drawnNanos = startNanos;

    public Printer(CommandLine command, Report report, Length length) {
        this.report = report;
        this.length = length;
        this.out = command.getOut();
        this.bar = new StatusLine(command.getErr());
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
        if (now - startNanos >= LONG_RUN_NANOS) {
            double share = length.share(match.clock().tick(), match.clock().sixtieths());
            int full = (int) (share * BAR_CELLS);
            bar.show("█".repeat(full) + "░".repeat(BAR_CELLS - full) + " " + (int) (share * 100) + "%  tick "
                    + match.clock().tick());
        }
    }

    /** Takes the bar away, and prints the lines that are waiting. */
    public synchronized void flush() {
        bar.clear();
        out.append(batch).flush();
        batch.setLength(0);
    }
}
