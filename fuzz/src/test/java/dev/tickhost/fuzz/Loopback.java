package dev.tickhost.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.code_intelligence.jazzer.api.Jazzer;
import java.util.Set;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.util.ClassUtils;

/** Jazzer takes any connection for a finding. These targets need their own database and node, and nothing else. */
public final class Loopback implements BeforeEachCallback {
    /** It is there only once the agent is, and so not while the seeds are gathered or replayed. */
    private static final String DETECTOR = "com.code_intelligence.jazzer.sanitizers.ServerSideRequestForgery";

    /** For the rest of the JVM's life, since the node's own threads connect at any time. */
    @Override
    public void beforeEach(ExtensionContext context) {
        if (ClassUtils.isPresent(DETECTOR, null)) {
            // Jazzer forbids every connection just before the first input, whatever was allowed earlier.
            Jazzer.onFuzzTargetReady(() -> BugDetectors.allowNetworkConnections(
                    (host, _) -> Set.of("localhost", "127.0.0.1").contains(host)));
        }
    }
}
