package dev.tickhost.api.experiences;

import java.util.UUID;

/** Published inside the transaction that grants 60 Hz. */
public record SixtyHzGranted(UUID experienceId) {}
