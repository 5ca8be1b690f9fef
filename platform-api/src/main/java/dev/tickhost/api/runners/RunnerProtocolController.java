package dev.tickhost.api.runners;

import dev.tickhost.api.experiences.Versions;
import dev.tickhost.api.leaderboards.Leaderboards;
import dev.tickhost.api.matches.MatchReports;
import dev.tickhost.api.matches.ReportedMatch;
import dev.tickhost.api.web.Blocking;
import dev.tickhost.api.web.Problem;
import dev.tickhost.protocol.Farewell;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.Orders;
import dev.tickhost.protocol.Poll;
import dev.tickhost.protocol.Receipt;
import dev.tickhost.protocol.Report;
import dev.tickhost.protocol.RunnerRoutes;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The routes that runners call. They read their own bodies, which may be far larger than any other route's. */
@RestController
@Tag(name = "Runner protocol")
class RunnerProtocolController {
    private final Dispatcher dispatcher;
    private final Runners runners;
    private final MatchReports reports;
    private final Leaderboards leaderboards;
    private final Versions versions;

    RunnerProtocolController(
            Dispatcher dispatcher,
            Runners runners,
            MatchReports reports,
            Leaderboards leaderboards,
            Versions versions) {
        this.dispatcher = dispatcher;
        this.runners = runners;
        this.reports = reports;
        this.leaderboards = leaderboards;
        this.versions = versions;
    }

    @PostMapping(RunnerRoutes.POLL)
    @Operation(summary = "Renew a runner's lease, and wait for its orders")
    Mono<Orders> pollForOrders(ServerHttpRequest request) {
        var connected = new AtomicBoolean(true);
        return handle(request, Poll.class, poll -> dispatcher.await(poll, connected::get))
                .doOnCancel(() -> connected.set(false));
    }

    @PostMapping(RunnerRoutes.REPORT)
    @Operation(summary = "Store what a runner's matches did")
    Mono<Receipt> reportMatches(ServerHttpRequest request) {
        return handle(request, Report.class, this::store);
    }

    @PostMapping(RunnerRoutes.FAREWELL)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Give up a runner's lease")
    void sayFarewell(@RequestBody Farewell farewell) {
        runners.depart(farewell.runnerId());
    }

    @GetMapping(path = RunnerRoutes.PACKAGES + "{versionId}")
    @Operation(summary = "Download a version's package")
    ResponseEntity<byte[]> downloadPackage(@PathVariable UUID versionId) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .body(versions.packageBytes(versionId));
    }

    private Receipt store(Report report) {
        Set<UUID> refused = report.matches().stream()
                .map(MatchReport::matchId)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Receipt.LeaderboardAnswer> answers = new ArrayList<>();
        for (ReportedMatch match : reports.store(report)) {
            refused.remove(match.id());
            for (LeaderboardFetch fetch : match.report().leaderboardFetches()) {
                answers.add(new Receipt.LeaderboardAnswer(
                        match.id(),
                        fetch.requestId(),
                        leaderboards.best(match.experienceId(), fetch.fields(), fetch.limit())));
            }
        }
        return new Receipt(List.copyOf(refused), answers);
    }

    private static <T, R> Mono<R> handle(ServerHttpRequest request, Class<T> type, Function<T, R> handler) {
        return DataBufferUtils.join(request.getBody(), RunnerRoutes.MAX_BODY_BYTES)
                .map(buffer -> {
                    byte[] body = new byte[buffer.readableByteCount()];
                    DataBufferUtils.release(buffer.read(body));
                    return body;
                })
                .defaultIfEmpty(new byte[0])
                .flatMap(body -> Blocking.call(() -> handler.apply(parse(body, type))));
    }

    private static <T> T parse(byte[] body, Class<T> type) {
        try {
            return Optional.ofNullable(JsonMapper.shared().readValue(body, type))
                    .orElseThrow(() -> Problem.badRequest("The body is null."));
        } catch (JacksonException e) {
            throw Problem.badRequest("The body is not a " + type.getSimpleName() + ": " + e.getOriginalMessage());
        }
    }
}
