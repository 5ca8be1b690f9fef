package dev.tickhost.api.accounts;

import dev.tickhost.api.accounts.ApiTokens.NewToken;
import dev.tickhost.api.accounts.ApiTokens.TokenView;
import dev.tickhost.api.audit.AuditLog;
import dev.tickhost.api.security.Caller;
import dev.tickhost.api.security.CredentialKind;
import dev.tickhost.api.security.Credentials;
import dev.tickhost.api.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Administrators decide which runners may join the fleet. */
@RestController
@RequestMapping("/api/v1/admin/runner-tokens")
@Tag(name = "Administration")
@Transactional
class RunnerTokenController {
    private final Credentials credentials;
    private final AuditLog audit;

    RunnerTokenController(Credentials credentials, AuditLog audit) {
        this.credentials = credentials;
        this.audit = audit;
    }

    @GetMapping
    @Operation(summary = "List the tokens that runners may use")
    Page<TokenView> listRunnerTokens() {
        return Page.whole(credentials.list(CredentialKind.RUNNER, null)).map(TokenView::of);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make a runner token; the earlier ones work until they are revoked")
    Credentials.Issued createRunnerToken(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewToken body) {
        Credentials.Issued issued = credentials.issue(CredentialKind.RUNNER, null, body.name(), body.lifetime());
        audit.record(caller, "runner-token.create", issued.id(), body.name());
        return issued;
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Revoke a runner token")
    void revokeRunnerToken(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        audit.record(
                caller,
                "runner-token.revoke",
                id,
                credentials.revoke(CredentialKind.RUNNER, null, id).name());
    }
}
