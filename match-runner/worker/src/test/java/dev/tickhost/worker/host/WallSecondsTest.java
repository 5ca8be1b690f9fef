package dev.tickhost.worker.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.worker.host.WallSeconds.Second;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class WallSecondsTest {
    private final AtomicLong nanos = new AtomicLong();
    private final WallSeconds seconds = new WallSeconds(nanos::get);

    @Test
    void jitterNeitherSkipsASecondNorLosesATick() {
        seconds.resume();

        assertThat(after(990)).isEqualTo(new Second(1, 60));
        assertThat(after(1030)).isEqualTo(new Second(2, 60));
        assertThat(after(970)).isEqualTo(new Second(3, 60));
    }

    @Test
    void aMatchThatCannotKeepUpShowsItsTrueRate() {
        seconds.resume();

        assertThat(after(3000)).isEqualTo(new Second(3, 20));
    }

    @Test
    void timeAsleepIsNotSlowness() {
        seconds.resume();
        nanos.addAndGet(100_000_000_000L);
        seconds.resume();

        assertThat(after(1000)).isEqualTo(new Second(101, 60));
    }

    private @Nullable Second after(long millis) {
        nanos.addAndGet(millis * 1_000_000);
        return seconds.close(60);
    }
}
