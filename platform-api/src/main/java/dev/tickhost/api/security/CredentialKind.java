package dev.tickhost.api.security;

/** What a secret is good for. */
public enum CredentialKind {
    SESSION,
    API,
    RUNNER,
    /** Signs in once. */
    SIGN_IN,
    /** Sets a password once. */
    RESET,
    /** Makes one account. */
    INVITATION
}
