package dev.tickhost.api.experiences;

import java.util.UUID;

/** Published inside the transaction that takes 60 Hz away. */
public record SixtyHzRevoked(UUID experienceId) {}
