package dev.tickhost.api.live;

import dev.tickhost.api.matches.MatchView;
import dev.tickhost.api.matches.Matches;
import dev.tickhost.api.security.Caller;
import dev.tickhost.api.security.Secrets;
import dev.tickhost.api.web.Blocking;
import dev.tickhost.api.web.Problem;
import dev.tickhost.protocol.live.PlayerInput;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Players")
class PlayController {
    private static final String PRINTABLE = "[^\\p{Cc}\\p{Zl}\\p{Zp}]*";
    private static final String NOT_PRINTABLE = "must not hold control characters";
    private static final int DEFAULT_SECONDS = 24 * 60 * 60;

    private final Matches matches;
    private final Tickets tickets;
    private final Upgrades upgrades;

    PlayController(Matches matches, Tickets tickets, Upgrades upgrades) {
        this.matches = matches;
        this.tickets = tickets;
        this.upgrades = upgrades;
    }

    /**
     * @param user a player of the studio's own; the caller's account if absent
     * @param invitation the ticket admits any number of guests
     */
    record TicketRequest(
            @Size(min = 1, max = 64) @Pattern(regexp = PRINTABLE, message = NOT_PRINTABLE) @Nullable
            String user,

            @Size(min = 1, max = 64) @Pattern(regexp = PRINTABLE, message = NOT_PRINTABLE) @Nullable
            String playerName,

            @Nullable Boolean invitation,
            @Min(1) @Max(7 * DEFAULT_SECONDS) @Nullable Integer seconds) {}

    private record Admission(PlayerInput.Join join, String profile) {}

    @PostMapping("/matches/{id}/tickets")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Issue a ticket that joins this match, and opens nothing else")
    Tickets.Ticket issueTicket(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @Valid @RequestBody(required = false) @Nullable TicketRequest body) {
        MatchView match = matches.requireOpenToPlayers(caller, id);
        TicketRequest request = body == null ? new TicketRequest(null, null, null, null) : body;
        return tickets.issue(
                caller,
                match,
                holder(caller, request),
                Duration.ofSeconds(Objects.requireNonNullElse(request.seconds(), DEFAULT_SECONDS)));
    }

    @DeleteMapping("/matches/{id}/tickets")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Withdraw all of a match's tickets, and disconnect their players")
    void withdrawTickets(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        tickets.withdrawAll(caller, matches.require(caller, id));
    }

    @GetMapping("/play/{id}")
    @Operation(summary = "WebSocket: join a match with a ticket, send inputs and receive frames")
    Mono<Void> playMatch(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "") String ticket,
            @RequestParam(defaultValue = "Guest") @Size(max = 64) @Pattern(regexp = PRINTABLE, message = NOT_PRINTABLE)
                    String name,
            @RequestParam(required = false) @Size(min = 16, max = 128) @Nullable String guest,
            ServerWebExchange exchange) {
        return Blocking.call(() -> admit(id, ticket, name, guest))
                .flatMap(admission -> upgrades.upgrade(
                        exchange,
                        id,
                        () -> tickets.isNotWithdrawn(ticket),
                        (socket, feed) -> new Player(socket, feed, admission.join(), admission.profile())));
    }

    private static Tickets.Holder holder(Caller caller, TicketRequest request) {
        if (Objects.requireNonNullElse(request.invitation(), false)) {
            if (request.user() != null || request.playerName() != null) {
                throw Problem.badRequest("An invitation takes no user or playerName: each guest brings their own.");
            }
            return new Tickets.Holder(null, null);
        }
        String user = Objects.requireNonNullElse(request.user(), caller.id().toString());
        return new Tickets.Holder(
                user, Objects.requireNonNullElse(request.playerName(), request.user() == null ? caller.name() : user));
    }

    private Admission admit(UUID id, String ticket, String guestName, @Nullable String guestSecret) {
        Supplier<Problem> refusal = () -> Problem.unauthorized("This ticket is wrong, expired or withdrawn.");
        Tickets.Holder holder = tickets.admit(id, ticket).orElseThrow(refusal);
        var join = new PlayerInput.Join(
                Objects.requireNonNullElseGet(holder.userId(), () -> guestUser(guestSecret)),
                Objects.requireNonNullElse(holder.playerName(), guestName.isBlank() ? "Guest" : guestName.strip()));
        return new Admission(join, matches.find(id).orElseThrow(refusal).profile());
    }

    /** Other players see a user in frames and leaderboards, and cannot work back from it to the secret. */
    private static String guestUser(@Nullable String secret) {
        return "guest-" + HexFormat.of().formatHex(Secrets.hash(secret == null ? Secrets.newToken() : secret), 0, 12);
    }
}
