package dev.tickhost.api.web;

import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.PostLoad;
import jakarta.persistence.PostPersist;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.hibernate.id.uuid.UuidVersion7Strategy;
import org.springframework.data.domain.Persistable;

/** An entity whose id grows with time, and so serves as its cursor too. */
@MappedSuperclass
public abstract class Row implements Persistable<UUID> {
    @Id
    private UUID id = newId();

    private Instant createdAt = Instant.now().truncatedTo(ChronoUnit.MICROS);

    @Transient
    private boolean stored;

    public static UUID newId() {
        return UuidVersion7Strategy.INSTANCE.generateUuid(null);
    }

    @Override
    public UUID getId() {
        return id;
    }

    public Instant createdAt() {
        return createdAt;
    }

    @Override
    public boolean isNew() {
        return !stored;
    }

    @PostLoad
    @PostPersist
    void markStored() {
        stored = true;
    }
}
