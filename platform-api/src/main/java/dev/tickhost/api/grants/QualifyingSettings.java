package dev.tickhost.api.grants;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The qualifying match.
 *
 * @param players a full server
 */
@ConfigurationProperties("tickhost.qualifying")
record QualifyingSettings(
        @DefaultValue("64") int players,
        @DefaultValue("60s") Duration length) {}
