package dev.tickhost.api.audit;

import dev.tickhost.api.web.Page;
import dev.tickhost.api.web.PageQuery;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Administration")
class AuditController {
    private final AuditEntries entries;

    AuditController(AuditEntries entries) {
        this.entries = entries;
    }

    record AuditEntryView(
            UUID id,
            Instant at,
            @Nullable UUID actorId,
            String actorName,
            String action,
            @Nullable UUID targetId,
            String detail) {}

    @GetMapping("/api/v1/admin/audit")
    @Operation(summary = "List what administrators did, newest first")
    Page<AuditEntryView> listAuditEntries(PageQuery page) {
        return page.fetch(entries::findByIdLessThanOrderByIdDesc)
                .map(it -> new AuditEntryView(
                        it.getId(), it.createdAt(), it.actorId, it.actorName, it.action, it.targetId, it.detail));
    }
}
