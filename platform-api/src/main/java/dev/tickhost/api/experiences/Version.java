package dev.tickhost.api.experiences;

import dev.tickhost.api.web.Row;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

@Entity
@Immutable
@Table(name = "experience_version")
class Version extends Row {
    UUID experienceId;
    int number;

    /** The content address of its package. */
    String digest;

    String profile;
    List<String> maps;
    long sizeBytes;
    String note;

    /** A JSON array of what the build found. */
    String findings;
}
