package dev.tickhost.api.experiences;

import java.util.UUID;

/** Published inside the transaction that suspends the experience. */
public record ExperienceSuspended(UUID experienceId) {}
