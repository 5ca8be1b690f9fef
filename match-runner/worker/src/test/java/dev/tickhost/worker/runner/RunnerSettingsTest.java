package dev.tickhost.worker.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerSettingsTest {
    private final Map<String, String> environment = new HashMap<>(
            Map.of("TICKHOST_API_URL", "http://127.0.0.1:1/, http://127.0.0.1:2/base", "TICKHOST_RUNNER_TOKEN", "t"));

    @Test
    void theLivePortIsOnLoopbackUntilAnAddressIsAdvertised() {
        RunnerSettings settings = RunnerSettings.from(environment);

        assertThat(settings.apis())
                .containsExactly(URI.create("http://127.0.0.1:1"), URI.create("http://127.0.0.1:2/base"));
        assertThat(settings.liveAddress().getAddress().isLoopbackAddress()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "TICKHOST_API_URL, ''",
        "TICKHOST_API_URL, 127.0.0.1:8080",
        "TICKHOST_RUNNER_TOKEN, ' '",
        "TICKHOST_RUNNER_PORT, 65536",
        "TICKHOST_RUNNER_MAX_MATCHES, 0",
        "TICKHOST_RUNNER_MEMORY_MIB, 4G",
        "TICKHOST_RUNNER_DRAIN_SECONDS, 99999999999"
    })
    void aBadSettingIsNamed(String name, String value) {
        environment.put(name, value);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> RunnerSettings.from(environment))
                .withMessageContaining(name);
    }
}
