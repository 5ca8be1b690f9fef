package dev.tickhost.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import java.util.Set;

/** Jazzer takes any connection for a finding. These targets need their own database and node, and nothing else. */
public final class Loopback {
    private Loopback() {}

    /** For the rest of the JVM's life, since the node's own threads connect at any time. */
    @SuppressWarnings("MustBeClosedChecker")
    public static void allow() {
        if (System.getenv("JAZZER_FUZZ") == null) {
            return; // Replaying seeds installs no detectors.
        }
        BugDetectors.allowNetworkConnections(
                (host, _) -> Set.of("localhost", "127.0.0.1").contains(host));
    }
}
