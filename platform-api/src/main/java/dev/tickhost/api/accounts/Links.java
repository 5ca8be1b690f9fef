package dev.tickhost.api.accounts;

import dev.tickhost.api.security.CredentialKind;
import dev.tickhost.api.security.Credentials;
import java.time.Duration;
import java.util.UUID;

/** The console's pages that take a one-time secret. It travels in the fragment, which reaches no server's log. */
final class Links {
    private static final Duration SIGN_IN_LIFETIME = Duration.ofHours(24);
    private static final Duration RESET_LIFETIME = Duration.ofHours(24);

    private Links() {}

    static String newSignIn(Credentials credentials, UUID accountId) {
        return "/sign-in#token=" + replace(credentials, CredentialKind.SIGN_IN, accountId, SIGN_IN_LIFETIME);
    }

    static String newPasswordReset(Credentials credentials, UUID accountId) {
        return "/reset-password#token=" + replace(credentials, CredentialKind.RESET, accountId, RESET_LIFETIME);
    }

    static String invitation(String token) {
        return "/sign-up#invitation=" + token;
    }

    private static String replace(Credentials credentials, CredentialKind kind, UUID accountId, Duration lifetime) {
        credentials.revokeAll(accountId, kind);
        return credentials.issue(kind, accountId, "", lifetime).token();
    }
}
