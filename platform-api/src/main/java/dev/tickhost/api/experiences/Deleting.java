package dev.tickhost.api.experiences;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Published before an experience, or one version of it, is deleted. A listener that throws prevents the deletion.
 *
 * @param versionId null when the whole experience is going
 */
public record Deleting(UUID experienceId, @Nullable UUID versionId) {}
