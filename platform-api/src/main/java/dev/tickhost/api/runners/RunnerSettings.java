package dev.tickhost.api.runners;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param lease how long a runner may be silent before its matches are lost */
@ConfigurationProperties("tickhost.runners")
record RunnerSettings(@DefaultValue("10s") Duration lease) {
    /** How long a poll waits for orders. */
    Duration pollWait() {
        return lease.dividedBy(5);
    }
}
