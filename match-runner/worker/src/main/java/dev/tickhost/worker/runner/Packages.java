package dev.tickhost.worker.runner;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.function.BooleanSupplier;

/** Fetches packages, of which it keeps the latest used, and recordings. The runner never looks inside one. Thread-safe. */
final class Packages {
    private static final long CACHE_BYTES = 32 << 20;
    private static final Duration RETRY_PAUSE = Duration.ofMillis(250);
    private static final int NOT_FOUND = 404;

    private final Platform platform;
    private final SequencedMap<UUID, byte[]> cache = new LinkedHashMap<>(16, 0.75f, true);
    private long cachedBytes;

    Packages(Platform platform) {
        this.platform = platform;
    }

    /** Keeps trying through an outage, for as long as the package is still wanted. */
    byte[] get(UUID versionId, BooleanSupplier stillWanted) throws IOException, InterruptedException {
        synchronized (this) {
            byte[] cached = cache.get(versionId);
            if (cached != null) {
                return cached;
            }
        }
        return keep(versionId, persist(() -> platform.packageOf(versionId), stillWanted));
    }

    /** As patient as {@link #get}. */
    byte[] recordingOf(UUID replayId, BooleanSupplier stillWanted) throws IOException, InterruptedException {
        return persist(() -> platform.recordingOf(replayId), stillWanted);
    }

    private interface Download {
        byte[] attempt() throws IOException, InterruptedException;
    }

    private static byte[] persist(Download download, BooleanSupplier stillWanted)
            throws IOException, InterruptedException {
        while (true) {
            try {
                return download.attempt();
            } catch (IOException e) {
                if (!stillWanted.getAsBoolean()
                        || (e instanceof Platform.RefusedException refusal && refusal.status == NOT_FOUND)) {
                    throw e;
                }
                Thread.sleep(RETRY_PAUSE);
            }
        }
    }

    private synchronized byte[] keep(UUID versionId, byte[] bytes) {
        if (cache.put(versionId, bytes) == null) {
            cachedBytes += bytes.length;
        }
        while (cachedBytes > CACHE_BYTES) {
            cachedBytes -= cache.pollFirstEntry().getValue().length;
        }
        return bytes;
    }
}
