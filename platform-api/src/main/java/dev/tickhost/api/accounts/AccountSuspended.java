package dev.tickhost.api.accounts;

import java.util.UUID;

/** Published inside the transaction that suspends the account. */
public record AccountSuspended(UUID accountId) {}
