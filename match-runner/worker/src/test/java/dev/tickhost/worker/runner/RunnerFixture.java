package dev.tickhost.worker.runner;

import static org.awaitility.Awaitility.await;

import dev.tickhost.worker.pool.HostLauncher;
import dev.tickhost.worker.pool.HostPool;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;

/** A real runner with real confined hosts, against a stand-in platform. */
final class RunnerFixture implements AutoCloseable {
    /** Logs 1, 2, 3 and so on, one a tick. */
    static final String COUNTER = "let n = 0; export function OngoingGlobal() { console.log(++n); }";

    final StandInPlatform platform = new StandInPlatform();
    /** Every host so far, spares included, oldest first. */
    final List<Process> hosts = new CopyOnWriteArrayList<>();

    final Runner runner;

    RunnerFixture() throws IOException {
        this(new HostLauncher(1L << 30, 10, null));
    }

    RunnerFixture(HostPool.Launcher launcher) throws IOException {
        var settings =
                RunnerSettings.from(Map.of("TICKHOST_API_URL", platform.url(), "TICKHOST_RUNNER_TOKEN", "token"));
        HostPool.Launcher observed = new HostPool.Launcher() {
            @Override
            public Process start() throws IOException {
                hosts.add(launcher.start());
                return hosts.getLast();
            }

            @Override
            public void close() throws IOException {
                launcher.close();
            }
        };
        runner = new Runner(settings, observed, true);
    }

    static void until(Callable<Boolean> condition) {
        await().atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(20))
                .until(condition);
    }

    static void untilTicking(StandInPlatform.Game game) {
        long from = game.tick();
        until(() -> game.tick() > from);
    }

    @Override
    public void close() throws IOException {
        runner.close();
        platform.close();
    }
}
