package dev.tickhost.api.web;

import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** Why an administrator did something. The creator sees it, and the audit log keeps it. */
public record Reason(@Size(max = 2_000) @Nullable String reason) {
    /** The text of a body that may be absent. */
    public static String textOf(@Nullable Reason body) {
        return body == null || body.reason == null || body.reason.isBlank()
                ? "No reason was given."
                : body.reason.strip();
    }
}
