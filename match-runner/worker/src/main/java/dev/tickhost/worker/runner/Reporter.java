package dev.tickhost.worker.runner;

import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchResult;
import dev.tickhost.protocol.Receipt;
import dev.tickhost.protocol.Report;
import dev.tickhost.protocol.RunnerRoutes;
import dev.tickhost.worker.outbox.Doorbell;
import dev.tickhost.worker.pipe.ToHost;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.UUID;

/** Carries every match's outbox to platform-api, repeating each report unchanged until it has a receipt. */
final class Reporter {
    /** How long routine news, such as status and health, waits for company. */
    private static final Duration ROUTINE_INTERVAL = Duration.ofMillis(500);

    /** Keeps chatty matches to 50 transactions a second between them. */
    private static final Duration LEAST_INTERVAL = Duration.ofMillis(20);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(250);
    private static final int BATCH_BYTES = RunnerRoutes.MAX_BODY_BYTES / 8;
    private static final Set<Integer> NEVER_ACCEPTABLE = Set.of(400, 413, 422);
    private static final int SERVER_ERROR = 500;

    private final UUID runnerId;
    private final Platform platform;
    private final HeldMatches matches;
    private final Doorbell news;
    /** At most one for each match, oldest first. */
    private final SequencedMap<UUID, MatchReport> unreceipted = new LinkedHashMap<>();

    Reporter(UUID runnerId, Platform platform, HeldMatches matches, Doorbell news) {
        this.runnerId = runnerId;
        this.platform = platform;
        this.matches = matches;
        this.news = news;
    }

    void reportOnce() throws InterruptedException {
        if (unreceipted.isEmpty()) {
            news.await(ROUTINE_INTERVAL);
        }
        long startNanos = System.nanoTime();
        collect();
        List<MatchReport> batch = nextBatch();
        if (batch.isEmpty()) {
            return;
        }
        try {
            send(batch);
            Thread.sleep(LEAST_INTERVAL.minusNanos(System.nanoTime() - startNanos));
        } catch (IOException e) {
            if (mayBeTheContent(e)) {
                sendSingly(batch);
            }
            Thread.sleep(RETRY_PAUSE);
        }
    }

    private void collect() {
        unreceipted.keySet().removeIf(id -> matches.find(id).isEmpty());
        for (HeldMatch match : matches.all()) {
            unreceipted.computeIfAbsent(match.id(), _ -> match.outbox().take());
            if (match.outbox().hasBacklog()) {
                news.ring();
            }
        }
    }

    private List<MatchReport> nextBatch() {
        List<MatchReport> batch = new ArrayList<>();
        long bytes = 0;
        for (MatchReport report : unreceipted.values()) {
            bytes += Platform.JSON.writeValueAsBytes(report).length;
            if (bytes > BATCH_BYTES && !batch.isEmpty()) {
                break;
            }
            batch.add(report);
        }
        return batch;
    }

    private void send(List<MatchReport> batch) throws IOException, InterruptedException {
        Receipt receipt = platform.report(new Report(runnerId, batch));
        for (Receipt.LeaderboardAnswer answer : receipt.leaderboards()) {
            matches.find(answer.matchId()).ifPresent(match -> match.send(new ToHost.Answer(match.id(), answer)));
        }
        receipt.refused().forEach(matches::drop);
        for (MatchReport report : batch) {
            unreceipted.remove(report.matchId());
            if (report.result() != null) {
                matches.drop(report.matchId());
            }
        }
    }

    /** A batch is one transaction, so one match's unacceptable report must not be left to hold up the others. */
    private void sendSingly(List<MatchReport> batch) throws InterruptedException {
        for (MatchReport report : batch) {
            try {
                send(List.of(report));
            } catch (IOException e) {
                if (!mayBeTheContent(e)) {
                    return;
                }
                // To the back of the queue, or for good.
                boolean hopeless = e instanceof Platform.RefusedException r && NEVER_ACCEPTABLE.contains(r.status);
                unreceipted.putLast(report.matchId(), hopeless ? obituary(report) : report);
            }
        }
    }

    private static boolean mayBeTheContent(IOException failure) {
        return failure instanceof Platform.RefusedException refusal
                && (refusal.status == SERVER_ERROR || NEVER_ACCEPTABLE.contains(refusal.status));
    }

    private static MatchReport obituary(MatchReport refused) {
        MatchResult result = new MatchResult(true, "The platform refused what the match's host reported.", null);
        return new MatchReport(
                refused.matchId(),
                refused.fence(),
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                result);
    }
}
