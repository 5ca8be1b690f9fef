package dev.tickhost.api.accounts;

import dev.tickhost.api.audit.AuditLog;
import dev.tickhost.api.security.Caller;
import dev.tickhost.api.security.CredentialKind;
import dev.tickhost.api.security.Credentials;
import dev.tickhost.api.security.Role;
import dev.tickhost.api.web.Page;
import dev.tickhost.api.web.PageQuery;
import dev.tickhost.api.web.Problem;
import dev.tickhost.api.web.PublicAddress;
import dev.tickhost.api.web.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/admin/accounts")
@Tag(name = "Administration")
@Transactional
class AccountAdministrationController {
    private final AccountRepository accounts;
    private final Credentials credentials;
    private final Quotas quotas;
    private final AuditLog audit;
    private final PublicAddress address;
    private final ApplicationEventPublisher events;

    AccountAdministrationController(
            AccountRepository accounts,
            Credentials credentials,
            Quotas quotas,
            AuditLog audit,
            PublicAddress address,
            ApplicationEventPublisher events) {
        this.accounts = accounts;
        this.credentials = credentials;
        this.quotas = quotas;
        this.audit = audit;
        this.address = address;
        this.events = events;
    }

    record QuotaChange(
            @Min(0) @Max(1_000_000) int maxMatches, @Min(0) long maxStorageBytes) {}

    record RoleChange(@NotNull Role role) {}

    record ResetLink(String link) {}

    @GetMapping
    @Operation(summary = "List accounts, newest first")
    Page<AccountView> listAccounts(PageQuery page) {
        return page.fetch(accounts::findByIdLessThanOrderByIdDesc).map(account -> AccountView.of(account, quotas));
    }

    @PutMapping("/{id}/quotas")
    @Operation(summary = "Set how many matches an account may run at once and how much it may store")
    AccountView setQuotas(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody QuotaChange body) {
        Account account = accounts.require(id);
        account.maxMatches = body.maxMatches();
        account.maxStorageBytes = body.maxStorageBytes();
        return audited(
                caller,
                "account.quotas",
                account,
                body.maxMatches() + " matches, " + body.maxStorageBytes() + " bytes");
    }

    @PutMapping("/{id}/role")
    @Operation(summary = "Make another account a creator or an administrator")
    AccountView setRole(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody RoleChange body) {
        Account account = another(caller, id);
        account.role = body.role().requireOfAnAccount();
        return audited(caller, "account.role", account, body.role().label());
    }

    @PutMapping("/{id}/suspension")
    @Operation(summary = "Suspend another account: its sessions and matches end, and its tokens are refused")
    AccountView suspendAccount(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @Valid @RequestBody(required = false) @Nullable Reason body) {
        Account account = another(caller, id);
        account.suspendedReason = Reason.textOf(body);
        accounts.flush(); // Waits out a match that is being started, so that the listeners see it.
        credentials.revokeAll(id, CredentialKind.SESSION, CredentialKind.SIGN_IN, CredentialKind.RESET);
        events.publishEvent(new AccountSuspended(id));
        return audited(caller, "account.suspend", account, Reason.textOf(body));
    }

    @DeleteMapping("/{id}/suspension")
    @Operation(summary = "End an account's suspension")
    AccountView reinstateAccount(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        Account account = accounts.require(id);
        account.suspendedReason = null;
        return audited(caller, "account.reinstate", account, "no longer suspended");
    }

    @PostMapping("/{id}/password-reset")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make a one-time link that sets an account's password")
    ResetLink createPasswordReset(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, ServerHttpRequest request) {
        audit.record(caller, "account.password-reset", id, accounts.require(id).name);
        return new ResetLink(address.of(request) + Links.newPasswordReset(credentials, id));
    }

    /** This keeps an installation from losing its last administrator. */
    private Account another(Caller caller, UUID id) {
        if (caller.id().equals(id)) {
            throw Problem.conflict("You cannot do this to your own account.");
        }
        return accounts.require(id);
    }

    private AccountView audited(Caller caller, String action, Account account, String detail) {
        audit.record(caller, action, account.getId(), account.name + ": " + detail);
        return AccountView.of(account, quotas);
    }
}
