package dev.tickhost.api.live;

import dev.tickhost.api.runners.FleetFixture;
import dev.tickhost.api.runners.ScriptedRunner;
import dev.tickhost.protocol.Assignment;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;

/** A running match whose runner's live link is the test's. */
abstract class LiveFixture extends FleetFixture {
    final ScriptedLink link = new ScriptedLink();
    final ScriptedRunner host = new ScriptedRunner(true, link.port());
    final Assignment match = host.run(creator, experience);

    @AfterEach
    void closeLink() throws IOException {
        link.close();
    }
}
