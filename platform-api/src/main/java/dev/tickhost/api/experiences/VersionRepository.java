package dev.tickhost.api.experiences;

import dev.tickhost.api.web.Problem;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;

interface VersionRepository extends JpaRepository<Version, UUID> {
    Optional<Version> findByExperienceIdAndDigest(UUID experienceId, String digest);

    List<Version> findByExperienceIdAndIdLessThanOrderByIdDesc(UUID experienceId, UUID before, Limit limit);

    default Version require(UUID experienceId, UUID id) {
        return findById(id)
                .filter(version -> version.experienceId.equals(experienceId))
                .orElseThrow(() -> Problem.notFound("This experience has no such version."));
    }
}
