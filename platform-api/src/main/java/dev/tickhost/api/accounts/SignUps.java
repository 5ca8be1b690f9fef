package dev.tickhost.api.accounts;

import dev.tickhost.api.security.CredentialKind;
import dev.tickhost.api.security.Credentials;
import dev.tickhost.api.security.Role;
import dev.tickhost.api.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Makes accounts: by invitation, or for anyone while an administrator has opened sign-up. */
@Service
class SignUps {
    private final AccountRepository accounts;
    private final Credentials credentials;
    private final JdbcClient jdbc;

    SignUps(AccountRepository accounts, Credentials credentials, JdbcClient jdbc) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.jdbc = jdbc;
    }

    boolean isOpen() {
        return jdbc.sql("select open_sign_up from platform_settings")
                .query(Boolean.class)
                .single();
    }

    void setOpen(boolean open) {
        jdbc.sql("update platform_settings set open_sign_up = ?").param(open).update();
    }

    @Transactional
    Account withPassword(AccountName name, String passwordHash, @Nullable String invitation) {
        var account = new Account(name, admit(invitation));
        if (isTaken(name)) {
            throw Problem.conflict("The name " + name.text() + " is taken.");
        }
        account.passwordHash = passwordHash;
        return accounts.save(account);
    }

    /** The account of an identity that the provider vouched for. A name or an address never links it to an existing one. */
    @Transactional
    Account withIdentity(String identity, String wantedName, @Nullable String invitation) {
        return accounts.findByOidcIdentity(identity).orElseGet(() -> {
            var account = new Account(freeNameLike(wantedName), admit(invitation));
            account.oidcIdentity = identity;
            return accounts.save(account);
        });
    }

    private AccountName freeNameLike(String wanted) {
        var name = AccountName.closestTo(wanted);
        var free = name;
        for (int suffix = 2; isTaken(free); suffix++) {
            free = new AccountName(name.text() + "-" + suffix);
        }
        return free;
    }

    private boolean isTaken(AccountName name) {
        return accounts.findByNameKey(name.key()).isPresent();
    }

    private Role admit(@Nullable String invitation) {
        if (invitation != null && !invitation.isBlank()) {
            return credentials
                    .consume(CredentialKind.INVITATION, invitation)
                    .map(Credentials.Credential::role)
                    .orElseThrow(
                            () -> Problem.forbidden("This invitation has been used, has expired or was withdrawn."));
        }
        if (!isOpen()) {
            throw Problem.forbidden("Sign-up is by invitation. Ask an administrator for one.");
        }
        return Role.CREATOR;
    }
}
