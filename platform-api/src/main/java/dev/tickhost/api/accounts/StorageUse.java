package dev.tickhost.api.accounts;

import java.util.UUID;

/** A feature that keeps data which counts toward its creator's storage quota. */
public interface StorageUse {
    long bytesOf(UUID accountId);
}
