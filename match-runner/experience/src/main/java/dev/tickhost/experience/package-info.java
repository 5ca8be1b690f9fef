/**
 * Creators' files in, one validated immutable package out: an {@link dev.tickhost.experience.Upload} goes through the
 * {@link dev.tickhost.experience.ExperienceBuilder} and becomes an {@link dev.tickhost.experience.ExperiencePackage}.
 * Nothing here runs creator code.
 */
package dev.tickhost.experience;
