package dev.tickhost.worker.pool;

import dev.tickhost.protocol.Assignment;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.live.Frame;

/** A match, as its host process sees it. Calls come from the thread that reads that host's pipe. */
public interface Tenant {
    Assignment assignment();

    /** Takes a report, or throws if no honest host would have sent it. */
    void onNews(MatchReport untrusted) throws MisbehaviourException;

    void onFrame(Frame untrusted);

    /** The host has gone, and everything that it sent has been delivered. */
    void onHostGone(String reason);
}
