package dev.tickhost.api.security;

import java.util.UUID;

/**
 * Who made a request.
 *
 * @param id the account's id or, for a runner, the id of its token
 */
public record Caller(UUID id, String name, Role role) {
    public boolean isAdministrator() {
        return role == Role.ADMINISTRATOR;
    }

    /** Creators reach what is theirs, and administrators everything. */
    public boolean mayAccess(UUID ownerId) {
        return isAdministrator() || (role == Role.CREATOR && id.equals(ownerId));
    }
}
