package dev.tickhost.api.health;

import dev.tickhost.api.matches.Matches;
import dev.tickhost.api.security.Caller;
import dev.tickhost.api.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Matches")
class HealthController {
    private final Matches matches;
    private final HealthSeries series;

    HealthController(Matches matches, HealthSeries series) {
        this.matches = matches;
        this.series = series;
    }

    @GetMapping("/api/v1/matches/{id}/health")
    @Operation(summary = "List a match's health second by second, oldest first")
    Page<HealthSecond> listHealth(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "-1") long cursor,
            @RequestParam(defaultValue = "3600") @Min(1) @Max(10_000) int limit) {
        return Page.of(
                series.after(matches.require(caller, id).id(), cursor, limit + 1),
                limit,
                judged -> judged.sample().second());
    }
}
