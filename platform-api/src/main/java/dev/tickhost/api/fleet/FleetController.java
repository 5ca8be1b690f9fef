package dev.tickhost.api.fleet;

import dev.tickhost.api.matches.MatchView;
import dev.tickhost.protocol.Spread;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Administration")
class FleetController {
    private final Fleet fleet;

    FleetController(Fleet fleet) {
        this.fleet = fleet;
    }

    /**
     * The totals are described in {@link FleetTotals}.
     *
     * @param matches running and sleeping ones, worst first
     * @param incidents the latest losses and disabled scripts of the last day
     */
    record FleetOverview(
            int queued,
            int running,
            int sleeping,
            double longestWaitSeconds,
            Map<String, Integer> verdicts,
            Spread latenessMicros,
            List<Fleet.FleetMatch> matches,
            List<MatchView> incidents) {}

    @GetMapping("/api/v1/admin/fleet")
    @Operation(summary = "Get the fleet at a glance")
    FleetOverview getFleet(@RequestParam(defaultValue = "1000") @Min(0) @Max(10_000) int limit) {
        FleetTotals totals = fleet.totals();
        return new FleetOverview(
                totals.queued(),
                totals.running(),
                totals.sleeping(),
                totals.longestWaitSeconds(),
                totals.verdicts(),
                totals.latenessMicros(),
                fleet.worstFirst(limit),
                fleet.incidents());
    }
}
