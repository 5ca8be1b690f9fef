package dev.tickhost.cli.stress;

import dev.tickhost.cli.stress.Findings.Leak;
import dev.tickhost.cli.stress.Findings.Limit;
import dev.tickhost.cli.stress.TrialResult.Breach;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a grid of trials side by side, then narrows each limit down to one player and finds the lines to blame. */
final class Sweep {
    /** Until the JVM has compiled the host functions, a script pays several times their real cost. */
    private static final int WARM_UP_SECONDS = 6;

    private static final int SHORTEST_NARROWING_SECONDS = 12;

    /** Slower growth than this is lost in what players' coming and going adds and takes. */
    private static final long LEAST_GROWTH_BYTES_PER_MINUTE = 32 << 10;

    private final Subject subject;
    private final Executor cores;
    private final Consumer<String> progress;

    /** @param progress any thread may call it */
    Sweep(Subject subject, Executor cores, Consumer<String> progress) {
        this.subject = subject;
        this.cores = cores;
        this.progress = progress;
    }

    Findings run(List<Trial> grid) {
        Trial last = grid.getLast();
        play(new Trial(last.hz(), last.players(), last.seed(), last.churn(), WARM_UP_SECONDS));
        // The longest go first, so that no core is left waiting at the end.
        List<TrialResult> results = all(grid.reversed().stream()
                        .map(trial -> CompletableFuture.supplyAsync(() -> play(trial), cores))
                        .toList())
                .reversed();
        List<CompletableFuture<Limit>> limits = grid.stream()
                .map(Trial::hz)
                .distinct()
                .map(hz -> CompletableFuture.supplyAsync(() -> limit(hz, results), cores))
                .toList();
        CompletableFuture<@Nullable Leak> leak =
                CompletableFuture.<@Nullable Leak>supplyAsync(() -> leak(results), cores);
        return new Findings(results, all(limits), leak.join(), Findings.faultsOf(results));
    }

    private Limit limit(int hz, List<TrialResult> results) {
        List<TrialResult> atRate =
                results.stream().filter(result -> result.trial().hz() == hz).toList();
        TrialResult broken = atRate.stream()
                .filter(result -> result.breach() != null)
                .findFirst()
                .orElse(null);
        int tooMany = broken == null ? Integer.MAX_VALUE : broken.trial().players();
        int holds = atRate.stream()
                .filter(result -> result.trial().players() < tooMany)
                .mapToInt(result -> result.load().players())
                .max()
                .orElse(-1);
        return broken == null ? new Limit(hz, holds, null, List.of()) : narrowed(holds, broken);
    }

    private Limit narrowed(int knownToHold, TrialResult knownToBreak) {
        int holds = knownToHold;
        TrialResult broken = knownToBreak;
        Trial first = broken.trial();
        int seconds = Math.min(first.seconds(), Math.max(SHORTEST_NARROWING_SECONDS, (int)
                (2 * broken.summary().seconds())));
        while (broken.trial().players() - holds > 1) {
            int middle = (broken.trial().players() + holds) / 2;
            TrialResult result = play(new Trial(first.hz(), middle, first.seed(), first.churn(), seconds));
            if (result.breach() == null) {
                holds = middle;
            } else {
                broken = result;
            }
        }
        Breach breach = Objects.requireNonNull(broken.breach());
        progress.accept("Looking for the slow lines at " + first.hz() + " Hz");
        List<Culprit> culprits =
                breach.isAboutTime() ? Culprit.ofTime(subject, broken.trial(), breach.tick()) : List.of();
        return new Limit(first.hz(), holds, broken, culprits);
    }

    private @Nullable Leak leak(List<TrialResult> results) {
        TrialResult worst = results.stream()
                .filter(result -> result.ranOutOfMemory()
                        || result.load().memoryBytesPerMinute() >= LEAST_GROWTH_BYTES_PER_MINUTE)
                .min(Comparator.comparingDouble(Sweep::secondsUntilFull))
                .orElse(null);
        if (worst == null) {
            return null;
        }
        progress.accept("Looking for the lines that keep memory");
        long tick = worst.breach() == null
                ? worst.summary().ticks()
                : worst.breach().tick();
        return new Leak(worst, Culprit.ofMemory(subject, worst.trial(), tick));
    }

    private static double secondsUntilFull(TrialResult result) {
        return result.summary().seconds()
                + (result.ranOutOfMemory()
                        ? 0
                        : 60.0 * result.load().minutesOfMemoryLeft().orElseThrow());
    }

    private TrialResult play(Trial trial) {
        progress.accept("Playing " + trial.players() + " players at " + trial.hz() + " Hz, seed " + trial.seed());
        return trial.play(subject);
    }

    private static <T> List<T> all(List<CompletableFuture<T>> futures) {
        return futures.stream().map(CompletableFuture::join).toList();
    }
}
