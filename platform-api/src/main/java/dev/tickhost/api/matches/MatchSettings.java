package dev.tickhost.api.matches;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The limits that every match shares.
 *
 * @param maxLength how long a match may last, asleep or not
 * @param maxWait how long a match may stay in the queue
 * @param retention how long a finished match is kept, with its log, health and recording
 * @param maxLog how much of one match's log is kept
 * @param maxRecording how much of one match's recording is kept
 */
@ConfigurationProperties("tickhost.matches")
public record MatchSettings(
        @DefaultValue("2h") Duration maxLength,
        @DefaultValue("1h") Duration maxWait,
        @DefaultValue("14d") Duration retention,
        @DefaultValue("256MB") DataSize maxLog,
        @DefaultValue("64MB") DataSize maxRecording) {}
