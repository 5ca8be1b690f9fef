package dev.tickhost.experience.bundle;

import dev.tickhost.experience.ExperiencePackage;
import dev.tickhost.experience.Finding;
import dev.tickhost.experience.ProfileKind;
import java.util.List;

/**
 * A built script.
 *
 * @param profile Easel if the script imports {@code easel}, else Portal
 * @param files the upload's files that have code in it
 */
public record Bundle(
        ExperiencePackage.Script script, ProfileKind profile, List<String> files, List<Finding> warnings) {}
