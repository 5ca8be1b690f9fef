package dev.tickhost.protocol;

import java.util.Objects;
import java.util.UUID;

/**
 * What stays the same for the life of a runner process.
 *
 * @param id random, and new at every start
 * @param confined whether its hosts are confined; if not, it gets only administrators' experiences
 * @param liveHost where API nodes dial it for the live link
 * @param liveKey a random secret that an API node presents on the live link
 */
public record RunnerIdentity(UUID id, String name, boolean confined, String liveHost, int livePort, String liveKey) {
    public RunnerIdentity {
        Objects.requireNonNull(id, "id");
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(liveHost, "liveHost");
        Objects.requireNonNull(liveKey, "liveKey");
        if ((name + liveHost + liveKey).contains("\0")) { // PostgreSQL cannot store one.
            throw new IllegalArgumentException("A runner's name, host and key may not hold a NUL character");
        }
    }
}
