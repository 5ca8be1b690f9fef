package dev.tickhost.api.recordings;

import dev.tickhost.api.web.Blocking;
import dev.tickhost.api.web.Downloads;
import dev.tickhost.api.web.Problem;
import dev.tickhost.protocol.RunnerRoutes;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** A recording holds players' inputs, so a runner's token reaches one only while it is being replayed. */
@RestController
@Tag(name = "Runner protocol")
class ReplayedRecordingController {
    private final Recordings recordings;

    ReplayedRecordingController(Recordings recordings) {
        this.recordings = recordings;
    }

    @GetMapping(RunnerRoutes.RECORDINGS + "{replayId}")
    @Operation(summary = "Download the recording that a running replay plays")
    Mono<Void> downloadReplayedRecording(@PathVariable UUID replayId, ServerHttpResponse response) {
        return Blocking.call(() ->
                        recordings.playedBy(replayId).orElseThrow(() -> Problem.notFound("There is no such replay.")))
                .flatMap(id -> Downloads.send(
                        response,
                        id + ".recording",
                        MediaType.APPLICATION_OCTET_STREAM,
                        index -> recordings.pieceAt(id, index)));
    }
}
