package dev.tickhost.api.web;

import java.util.concurrent.Callable;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * The one way from a Netty event loop to code that blocks, such as JPA: a virtual thread for each call. A controller
 * method that returns no reactive type comes through here by itself.
 */
public final class Blocking {
    static final ThreadFactory THREADS = Thread.ofVirtual().name("blocking-", 0).factory();

    /** Never interrupts a cancelled call, as that would close the database connection that it is using. */
    private static final Scheduler SCHEDULER =
            Schedulers.fromExecutor(task -> THREADS.newThread(task).start());

    private Blocking() {}

    /** Runs the work at each subscription. A null result makes the Mono empty. */
    public static <T> Mono<T> call(Callable<? extends @Nullable T> work) {
        return Mono.<T>fromCallable(work).subscribeOn(SCHEDULER);
    }

    public static Mono<Void> run(Runnable work) {
        return Mono.<Void>fromRunnable(work).subscribeOn(SCHEDULER);
    }
}
