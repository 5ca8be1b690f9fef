package dev.tickhost.api.runners;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class RunnerSettingsTest {
    @Test
    void aPollIsAnsweredWellWithinTheLeaseAndBeforeTheRunnerGivesUp() {
        assertThat(new RunnerSettings(Duration.ofSeconds(5)).pollWait()).hasSeconds(1);
        assertThat(new RunnerSettings(Duration.ofMinutes(1)).pollWait()).hasSeconds(2);
    }
}
