package dev.tickhost.api.experiences;

import dev.tickhost.api.web.Problem;
import dev.tickhost.api.web.Row;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

@Entity
@DynamicUpdate
class Experience extends Row {
    UUID ownerId;
    String name;

    @Nullable
    UUID liveVersionId;

    /** Numbers are not given again after a deletion. */
    int lastVersionNumber;

    /** What all of its versions take up. */
    long versionBytes;

    @Nullable
    String suspendedReason;

    boolean sixtyHzGranted;

    @Embedded
    Budgets budgets = Budgets.DEFAULTS;

    Experience() {}

    Experience(UUID ownerId, String name) {
        this.ownerId = ownerId;
        this.name = name;
    }

    void requireNotSuspended() {
        if (suspendedReason != null) {
            throw Problem.forbidden("This experience is suspended: " + suspendedReason);
        }
    }
}
