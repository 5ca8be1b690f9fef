package dev.tickhost.cli.simulate;

import dev.tickhost.engine.log.LogRecord;
import dev.tickhost.engine.match.Summary;

/** How a match is put into words. Each text may span lines, and has no line end of its own. */
public interface Report {
    String line(LogRecord record);

    String summary(Summary summary, long ticksPerSecond);

    static Report of(boolean json) {
        return json ? new JsonReport() : new ReadableReport();
    }
}
