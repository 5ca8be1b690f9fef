package dev.tickhost.api.audit;

import dev.tickhost.api.security.Caller;
import dev.tickhost.api.web.Row;
import jakarta.persistence.Entity;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
class AuditEntry extends Row {
    @Nullable
    UUID actorId;

    String actorName;
    String action;

    @Nullable
    UUID targetId;

    String detail;

    AuditEntry() {}

    AuditEntry(Caller actor, String action, @Nullable UUID targetId, String detail) {
        this.actorId = actor.id();
        this.actorName = actor.name();
        this.action = action;
        this.targetId = targetId;
        this.detail = detail;
    }
}
