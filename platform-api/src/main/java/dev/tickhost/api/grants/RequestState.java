package dev.tickhost.api.grants;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickhost.api.web.Problem;
import java.util.stream.Stream;

/** Where a request for 60 Hz stands. Only a granted one can later be revoked. */
enum RequestState {
    @JsonProperty("pending")
    PENDING,
    @JsonProperty("granted")
    GRANTED,
    @JsonProperty("denied")
    DENIED,
    @JsonProperty("revoked")
    REVOKED;

    static RequestState of(String label) {
        return Stream.of(values())
                .filter(state -> state.name().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> Problem.badRequest("state must be pending, granted, denied or revoked."));
    }
}
