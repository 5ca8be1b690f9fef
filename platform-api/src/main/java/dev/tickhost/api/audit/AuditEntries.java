package dev.tickhost.api.audit;

import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.ListCrudRepository;

interface AuditEntries extends ListCrudRepository<AuditEntry, UUID> {
    List<AuditEntry> findByIdLessThanOrderByIdDesc(UUID before, Limit limit);
}
