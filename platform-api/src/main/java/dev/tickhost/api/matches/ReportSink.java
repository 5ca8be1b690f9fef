package dev.tickhost.api.matches;

import java.util.List;

/** A feature that keeps a part of what matches report. */
public interface ReportSink {
    /**
     * Stores what each match's {@link Tally} does not yet count, and moves the tally on. It is called inside the
     * transaction that holds the matches' rows.
     */
    void store(List<ReportedMatch> matches);
}
