package dev.tickhost.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import java.util.Set;
import org.springframework.util.ClassUtils;

/** Jazzer takes any connection for a finding. These targets need their own database and node, and nothing else. */
public final class Loopback {
    /** It is there only once the agent is, and so not while the seeds are gathered or replayed. */
    private static final String DETECTOR = "com.code_intelligence.jazzer.sanitizers.ServerSideRequestForgery";

    private Loopback() {}

    /** For the rest of the JVM's life, since the node's own threads connect at any time. */
    public static void allow() {
        if (ClassUtils.isPresent(DETECTOR, null)) {
            BugDetectors.allowNetworkConnections(
                    (host, _) -> Set.of("localhost", "127.0.0.1").contains(host));
        }
    }
}
