/** Creators' experiences and their immutable versions. */
package dev.tickhost.api.experiences;
