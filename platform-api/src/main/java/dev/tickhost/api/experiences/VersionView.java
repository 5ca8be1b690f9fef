package dev.tickhost.api.experiences;

import dev.tickhost.api.web.SourceProblem;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/**
 * @param digest the content address of its package
 * @param findings the warnings and notes of its build
 */
record VersionView(
        UUID id,
        UUID experienceId,
        int number,
        String digest,
        String profile,
        List<String> maps,
        long sizeBytes,
        String note,
        List<SourceProblem> findings,
        Instant createdAt) {

    static VersionView of(Version it) {
        List<SourceProblem> findings = List.of(JsonMapper.shared().readValue(it.findings, SourceProblem[].class));
        return new VersionView(
                it.getId(),
                it.experienceId,
                it.number,
                it.digest,
                it.profile,
                it.maps,
                it.sizeBytes,
                it.note,
                findings,
                it.createdAt());
    }
}
