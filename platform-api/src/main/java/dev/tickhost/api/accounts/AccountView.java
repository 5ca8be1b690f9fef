package dev.tickhost.api.accounts;

import dev.tickhost.api.security.Role;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * @param hasPassword false for an account that has so far signed in by a link or by single sign-on
 * @param storageBytes what its versions, logs, health, recordings and leaderboards take up now
 */
record AccountView(
        UUID id,
        String name,
        Role role,
        boolean hasPassword,
        @Nullable String suspendedReason,
        int maxMatches,
        long maxStorageBytes,
        long storageBytes,
        Instant createdAt) {

    static AccountView of(Account account, Quotas quotas) {
        return new AccountView(
                account.getId(),
                account.name,
                account.role,
                account.passwordHash != null,
                account.suspendedReason,
                account.maxMatches,
                account.maxStorageBytes,
                quotas.storedBytes(account.getId()),
                account.createdAt());
    }
}
