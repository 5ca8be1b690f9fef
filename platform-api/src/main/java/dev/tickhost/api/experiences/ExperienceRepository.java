package dev.tickhost.api.experiences;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface ExperienceRepository extends JpaRepository<Experience, UUID> {
    long countByOwnerId(UUID ownerId);

    /** Changes to one experience and its versions take turns. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Experience> findLockedById(UUID id);

    /** Keeps the experience as it is while a match of it is being started. */
    @Lock(LockModeType.PESSIMISTIC_READ)
    Optional<Experience> findSharedById(UUID id);
}
